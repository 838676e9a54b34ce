// The plain reading of a strategy, at a real table, whose own rules judge every bet. The simulator must agree with it.
import { judgeSlip } from "../../games/casino-craps/betting.ts";
import type { Bet } from "../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../games/casino-craps/layout.ts";
import { betsOf } from "../../games/casino-craps/settle.ts";
import type { CasinoTable } from "../../games/casino-craps/state.ts";
import { isRefusal, type Refusal } from "../../protocol/refusal.ts";
import { takenDown } from "../../table/apply.ts";
import { eventsOf, type Slip } from "../../table/log.ts";
import type { BetId, Player } from "../../table/table.ts";
import { isLadder, isOdds, oddsBehind, raised, sizingOf } from "./amounts.ts";
import { betsNamed, withOddsFirst } from "./bets.ts";
import { holds, isCovered } from "./conditions.ts";
import type { BetRule, Rule, Strategy } from "./format.ts";
import { ladderKey, type Notes } from "./notes.ts";

/** What one rule did. `rule` counts from 0. */
export type Deed = { readonly rule: number } & (
  | { readonly did: "bet"; readonly bet: BetId; readonly amount: number; readonly refusal?: Refusal }
  | { readonly did: "call"; readonly bet: BetId; readonly working: boolean | null }
  | { readonly did: "count"; readonly counter: string; readonly value: number }
  | { readonly did: "stop" }
);

export interface Advice {
  /** Null when nothing is to change. */
  readonly slip: Slip | null;
  readonly deeds: readonly Deed[];
  /** To be given to `noteThrow` with the next throw. They say whether the strategy has stopped. */
  readonly notes: Notes;
}

/** What the strategy does before the next throw. A unit is the table's minimum, unless one is given. */
export function advise(
  strategy: Strategy,
  table: CasinoTable,
  player: Player,
  notes: Notes,
  unit = table.rules.min ?? 1,
): Advice {
  const draft = new Draft(table, player, notes, unit);
  for (const [index, rule] of strategy.rules.entries()) {
    if (draft.notes.stopped) break;
    if ((rule.when ?? []).every((condition) => holds(condition, draft))) draft.follow(rule, index);
  }
  return { slip: slipBetween(player, draft.player), deeds: draft.deeds, notes: draft.notes };
}

function slipBetween(before: Player, after: Player): Slip | null {
  const ids = Object.keys({ ...before.bets, ...after.bets });
  const moved = ids.filter((id) => before.bets[id] !== after.bets[id]);
  const called = ids.filter((id) => after.bets[id] && before.working[id] !== after.working[id]);
  if (moved.length + called.length === 0) return null;
  return {
    bets: Object.fromEntries(moved.map((id) => [id, after.bets[id] ?? 0])),
    working: Object.fromEntries(called.map((id) => [id, after.working[id] ?? null])),
  };
}

const WORKING = { on: true, off: false, usual: null } as const;

/** The player's bets and notes, as the rules change them one by one. */
class Draft {
  readonly table: CasinoTable;
  readonly unit: number;
  readonly deeds: Deed[] = [];
  player: Player;
  notes: Notes;

  constructor(table: CasinoTable, player: Player, notes: Notes, unit: number) {
    this.table = table;
    this.player = player;
    this.notes = notes;
    this.unit = unit;
  }

  follow(rule: Rule, index: number): void {
    const { rules, play } = this.table;
    const layout = layoutOf(rules);
    switch (rule.do) {
      case "bet":
        this.#bet(rule, index);
        break;
      case "take-down":
        for (const [id] of withOddsFirst(layout, rule.on)) this.#set(index, id, 0);
        break;
      case "call":
        for (const [id] of betsNamed(layout, rule.on)) this.#call(index, id, WORKING[rule.working]);
        break;
      case "add":
      case "set":
        this.#count(index, rule.counter, rule.value, rule.do === "add");
        break;
      case "stop":
        this.notes = { ...this.notes, stopped: true };
        this.deeds.push({ rule: index, did: "stop" });
        // A bet that could not go up again has been through its worst throw, and is left to be settled.
        for (const [id, bet] of betsOf(rules, this.player)) {
          if (!bet.raise?.(play) && !bet.lower?.(play)) this.#set(index, id, 0);
        }
    }
  }

  #bet(rule: BetRule, index: number): void {
    let wanted = rule.first ?? Infinity;
    for (const [id, bet] of betsNamed(layoutOf(this.table.rules), rule.on)) {
      const isSkipped = wanted <= 0 || (rule.uncovered && isCovered(bet.number ?? 0, this));
      this.#set(index, id, isSkipped ? 0 : this.#amountOf(rule, index, id, bet));
      if (this.player.bets[id]) wanted--;
    }
  }

  #amountOf({ amount }: BetRule, index: number, id: BetId, bet: Bet): number {
    const sizing = sizingOf(bet, this.table.play);
    if (isOdds(amount)) return oddsBehind(this.player.bets[bet.behind?.flat ?? ""] ?? 0, amount.odds, sizing);
    const units = isLadder(amount) ? amount.ladder[this.notes.rungs.get(ladderKey(index, id)) ?? 0] : amount;
    return raised((units ?? 0) * this.unit, sizing.lot);
  }

  #set(rule: number, bet: BetId, amount: number): void {
    const { player } = this;
    const events = judgeSlip(this.table, player, { bets: { [bet]: amount } });
    if (isRefusal(events)) {
      this.deeds.push({ rule, did: "bet", bet, amount, refusal: events });
      return;
    }
    for (const { cost } of eventsOf(events, "bet")) {
      const laid = amount > 0 ? { bets: { ...player.bets, [bet]: amount } } : takenDown(player, bet);
      this.player = { ...player, ...laid, chips: player.chips - cost };
      this.deeds.push({ rule, did: "bet", bet, amount });
    }
  }

  #call(rule: number, bet: BetId, working: boolean | null): void {
    const events = judgeSlip(this.table, this.player, { working: { [bet]: working } });
    if (isRefusal(events) || events.length === 0) return;
    const { [bet]: _, ...others } = this.player.working;
    this.player = { ...this.player, working: working === null ? others : { ...others, [bet]: working } };
    this.deeds.push({ rule, did: "call", bet, working });
  }

  #count(rule: number, counter: string, number: number, adds: boolean): void {
    const was = this.notes.counters.get(counter) ?? 0;
    const value = adds ? was + number : number;
    if (value === was) return;
    this.notes = { ...this.notes, counters: new Map(this.notes.counters).set(counter, value) };
    this.deeds.push({ rule, did: "count", counter, value });
  }
}
