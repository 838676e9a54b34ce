import * as fc from "fast-check";
import { raiseByChip, withoutBet } from "../../../../core/games/casino-craps/amounts.ts";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { SHORTCUTS, slipOf } from "../../../../core/games/casino-craps/shortcuts.ts";
import { changesIn, undoSlip } from "../../../../core/games/casino-craps/undo.ts";
import { beatsIn } from "../../../support/beats.ts";
import { casino } from "../../../support/harness.ts";

/** One player at the felt. As after a reload, all that it remembers is read from the log each time. */
export class Bettor {
  constructor({ chip = 5, limits, ...settings } = {}) {
    this.chip = chip;
    this.sitting = casino({ ...settings, ...limits });
  }

  get table() {
    return this.sitting.table;
  }

  get me() {
    return this.sitting.player("p1");
  }

  get context() {
    return { chip: this.chip, past: beatsIn(this.sitting) };
  }

  /** Each step is some bets, or some throws. */
  play(...steps) {
    for (const step of steps) typeof step === "string" ? this.sitting.rolls(step) : this.sitting.bet("p1", step);
    return this;
  }

  /** Gives the entry, or null if the slip is refused or changes nothing. */
  send = (slip) => this.sitting.attempt({ type: "bet", by: "p1", ...slip });
  chipOn = (id) => raiseByChip(this.table, this.me, id, this.chip);
  shortcut = (name) => SHORTCUTS[name](this.table, this.me, this.context);

  /** False when nothing is left to undo. The table must take the slip. */
  undo() {
    const slip = undoSlip(this.table, this.me, changesIn(this.context.past, this.table, this.me));
    if (slip) this.sitting.move("p1", "bet", slip);
    return slip !== undefined;
  }

  slipFor({ kind, pick, call, shortcut }) {
    const among = (ids) => ids[pick % ids.length] ?? "pass";
    const held = among(Object.keys(this.me.bets));
    if (kind === "shortcut") return slipOf(shortcut, this.table, this.me, this.context);
    if (kind === "call") return { working: { [held]: call } };
    if (kind === "down") return { bets: withoutBet(this.table, held) };
    if (kind === "typed") return { bets: { [held]: (pick % 40) + 1 } };
    return { bets: this.chipOn(among(kind === "any" ? [...layoutOf(this.table.rules).keys()] : COMMON)) };
  }

  act(move) {
    if (Array.isArray(move)) this.sitting.roll(move);
    else this.send(this.slipFor(move));
  }
}

const COMMON = ["pass", "dont-pass", "pass-odds", "dont-pass-odds", "come", "dont-come", "place-6", "buy-4", "come-8"];

const face = fc.integer({ min: 1, max: 6 });

export const taps = fc.record({
  kind: fc.constantFrom("common", "common", "any", "down", "call", "typed", "shortcut"),
  pick: fc.nat(500),
  call: fc.constantFrom(true, false, null),
  shortcut: fc.constantFrom(...Object.keys(SHORTCUTS)),
});

export const moves = fc.array(fc.oneof(taps, taps, fc.tuple(face, face)), { maxLength: 30, size: "max" });

export const felts = fc.record({
  chip: fc.constantFrom(1, 5, 25, 100),
  chips: fc.constantFrom(40, 100, 300, 1000),
  limits: fc.constantFrom({}, { min: 15 }, { min: 10, max: 25 }),
  odds: fc.constantFrom("3-4-5", 1, 10),
  commission: fc.constantFrom("on-win", "up-front"),
  crapless: fc.boolean(),
});
