// Follows a strategy at a real table, whose own rules judge every bet, and tells what each rule did.
import { judgeSlip } from "../../../games/casino-craps/betting.ts";
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import type { CasinoTable } from "../../../games/casino-craps/state.ts";
import { isRefusal, type Refusal } from "../../../refusal.ts";
import { facesOf, type ThrowBeat } from "../../../table/beats.ts";
import { eventsOf, type Slip } from "../../../table/log.ts";
import type { BetId, Player } from "../../../table/table.ts";
import { type Sizing, sizingOf } from "./amounts.ts";
import { type Deed, Follower, type Wanted } from "./follower.ts";
import type { Playable } from "./format.ts";
import { type CompiledRule, compile } from "./rules.ts";
import { mayApply, thrownIn } from "./situations.ts";
import { type Spot, WORKING } from "./spot.ts";

interface BetEffect {
  readonly did: "bet";
  readonly bet: BetId;
  readonly amount: number;
  /** The rung of its ladder, from 0. */
  readonly rung?: number;
  /** What the rule wanted, if the table's most is less. */
  readonly asked?: number;
  readonly refusal?: Refusal;
}

/** What one rule did. `rule` counts from 0. */
export type RuleEffect = { readonly rule: number } & (BetEffect | Deed);

/** All that a strategy remembers from one throw to the next. */
export interface Notes {
  readonly stopped: boolean;
  readonly cells: readonly number[];
}

export interface Advice {
  /** Null when nothing is to change. */
  readonly slip: Slip | null;
  readonly effects: readonly RuleEffect[];
  /** The notes once the rules have acted, which `notesAfter` takes with the next throw. */
  readonly notes: Notes;
}

/** The part of a slip that would change the player's bets or calls, or null for none. */
export function changesIn(slip: Slip, player: Player): Slip | null {
  const bets = Object.entries(slip.bets ?? {}).filter(([id, amount]) => amount !== (player.bets[id] ?? 0));
  const after = { ...player.bets, ...slip.bets };
  const calls = Object.entries(slip.working ?? {}).filter(
    ([id, working]) => after[id] && working !== (player.working[id] ?? null),
  );
  if (bets.length + calls.length === 0) return null;
  return { bets: Object.fromEntries(bets), working: Object.fromEntries(calls) };
}

/** Each answer depends on its arguments alone, so one adviser serves for undoing a throw or trying other dice. */
export class Adviser extends Follower {
  /** The notes before any throw. */
  readonly blank: Notes;
  readonly #rules: readonly CompiledRule[];
  #table: CasinoTable;
  #player: Player;
  #effects: RuleEffect[] = [];
  /** The place of the rule that is acting. */
  #rule = 0;

  constructor(strategy: Playable, table: CasinoTable, player: Player, unit: number) {
    // The player may make bets of their own, which the rules see too.
    super(table.rules, unit, layoutOf(table.rules).keys());
    this.#rules = strategy.rules.map((rule) => compile(rule, this));
    this.#table = table;
    this.#player = player;
    this.blank = this.#notes();
  }

  /** What the strategy does before the next throw. */
  advise(notes: Notes, table: CasinoTable, player: Player): Advice {
    this.#load(notes, table, player);
    this.#effects = [];
    for (const [place, { rule, when, act }] of this.#rules.entries()) {
      this.#rule = place;
      if (!this.stopped && mayApply(rule, table.play) && (when === null || when())) act();
    }
    const working = Object.fromEntries(this.felt.map(({ id, called }) => [id, WORKING[called] ?? null]));
    const slip = changesIn({ bets: this.#player.bets, working }, player);
    return { slip, effects: this.#effects, notes: this.#notes() };
  }

  /** `player` is as the throw left them. */
  notesAfter(notes: Notes, beat: ThrowBeat<CasinoTable>, player: Player): Notes {
    if (beat.throw.dice === "out") return notes;
    this.#load(notes, beat.after, player);
    const results = eventsOf(beat.events, "result").filter((result) => result.player === player.id);
    for (const { bet = "", outcome, stake = 0, net } of results) this.spots.get(bet)?.note(outcome, stake, net);
    const net = results.reduce((sum, result) => sum + result.net, 0);
    this.noteThrow(thrownIn(beat.before.play, facesOf(beat)), net, results.length > 0);
    return this.#notes();
  }

  sizingOf({ bet }: Spot): Sizing {
    return sizingOf(this.rules, bet, this.situation);
  }

  hasInRack(chips: number): boolean {
    return this.#player.chips >= chips;
  }

  bet(spot: Spot, amount: number, asked: number, { rung }: Partial<Wanted> = {}): void {
    const player = this.#player;
    const events = judgeSlip(this.#table, player, { bets: { [spot.id]: amount } });
    const reasons = { ...(rung !== undefined && { rung }), ...(amount < asked && { asked }) };
    const effect = { did: "bet", bet: spot.id, amount, ...reasons } as const;
    if (isRefusal(events)) this.report({ ...effect, refusal: events });
    for (const { cost } of isRefusal(events) ? [] : eventsOf(events, "bet")) {
      this.#player = { ...player, bets: { ...player.bets, [spot.id]: amount }, chips: player.chips - cost };
      spot.setStake(amount);
      this.report(effect);
    }
  }

  override report(deed: BetEffect | Deed): void {
    this.#effects.push({ rule: this.#rule, ...deed });
  }

  #load(notes: Notes, table: CasinoTable, player: Player): void {
    this.#table = table;
    this.#player = player;
    this.situation = table.play;
    this.stopped = notes.stopped;
    for (const [at, cell] of this.cells.entries()) cell.value = notes.cells[at] ?? 0;
    for (const spot of this.felt) {
      spot.stake = player.bets[spot.id] ?? 0;
      spot.called = WORKING.indexOf(player.working[spot.id] ?? null);
    }
  }

  #notes(): Notes {
    return { stopped: this.stopped, cells: this.cells.map(({ value }) => value) };
  }
}
