// The plain reading of a strategy, at a real table, whose own rules judge every bet. The simulator must agree with it.
import { judgeSlip } from "../../../games/casino-craps/betting.ts";
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import { betsOf } from "../../../games/casino-craps/settle.ts";
import type { CasinoTable } from "../../../games/casino-craps/state.ts";
import { isRefusal, type Refusal } from "../../../refusal.ts";
import { takenDown } from "../../../table/apply.ts";
import { eventsOf, type Slip } from "../../../table/log.ts";
import type { BetId, Player } from "../../../table/table.ts";
import {
  cappedAt,
  chipsOf,
  formulaOf,
  isLadder,
  isOdds,
  mostOdds,
  oddsBehind,
  properStake,
  type Sizing,
  sizingOf,
} from "./amounts.ts";
import { betsNamed, withOddsFirst } from "./bets.ts";
import { coversNumber, holds } from "./conditions.ts";
import type { BetRule, LadderMove, Playable, Rule } from "./format.ts";
import { basisOf, laddersOf, movedOn, placeOf } from "./ladders.ts";
import type { Notes, RuleView } from "./notes.ts";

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
export type RuleEffect = { readonly rule: number } & (
  | BetEffect
  | { readonly did: "call"; readonly bet: BetId; readonly working: boolean | null }
  | { readonly did: "count"; readonly counter: string; readonly value: number }
  | { readonly did: "move"; readonly by: LadderMove }
  | { readonly did: "stop" }
);

export interface Advice {
  /** Null when nothing is to change. */
  readonly slip: Slip | null;
  readonly effects: readonly RuleEffect[];
  /** To be given to `noteThrow` with the next throw. They say whether the strategy has stopped. */
  readonly notes: Notes;
}

/** What the strategy does before the next throw. */
export function advise(strategy: Playable, view: RuleView): Advice {
  const adviser = new Adviser(strategy, view);
  for (const [index, rule] of strategy.rules.entries()) {
    if (adviser.notes.stopped) break;
    if ((rule.when ?? []).every((condition) => holds(condition, adviser))) adviser.follow(rule, index);
  }
  return { slip: slipBetween(view.player, adviser.player), effects: adviser.effects, notes: adviser.notes };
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
class Adviser implements RuleView {
  readonly #strategy: Playable;
  readonly table: CasinoTable;
  readonly unit: number;
  readonly effects: RuleEffect[] = [];
  player: Player;
  notes: Notes;

  constructor(strategy: Playable, { table, player, notes, unit }: RuleView) {
    this.#strategy = strategy;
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
      case "move":
        this.#move(index, rule.on, rule.by);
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
        this.effects.push({ rule: index, did: "stop" });
        // A bet that could not go up again has been through its worst throw, and is left to be settled.
        for (const [id, bet] of betsOf(rules, this.player)) {
          if (!bet.raise?.(play) && !bet.lower?.(play)) this.#set(index, id, 0);
        }
        break;
      default:
        rule satisfies never;
    }
  }

  #bet(rule: BetRule, index: number): void {
    let wanted = rule.first ?? Infinity;
    for (const [id, bet] of betsNamed(layoutOf(this.table.rules), rule.on)) {
      const isSkipped = wanted <= 0 || (rule.uncovered && coversNumber(bet.number ?? 0, this));
      if (isSkipped) this.#set(index, id, 0);
      else this.#ask(rule, index, id, bet);
      if (this.player.bets[id]) wanted--;
    }
  }

  #ask(rule: BetRule, index: number, id: BetId, bet: Bet): void {
    const sizing = sizingOf(this.table.rules, bet, this.table.play);
    const flat = this.player.bets[bet.behind?.flat ?? ""] ?? 0;
    const { asked, ...rung } = this.#wanted(rule, index, [id, bet], sizing, flat);
    const amount = cappedAt(bet.behind ? mostOdds(flat, sizing) : sizing.max, asked, sizing);
    this.#set(index, id, amount, { ...rung, ...(amount < asked && { asked }) });
  }

  #wanted(
    { amount, follows }: BetRule,
    index: number,
    [id, bet]: [BetId, Bet],
    sizing: Sizing,
    flat: number,
  ): { asked: number; rung?: number } {
    if (isOdds(amount)) return { asked: oddsBehind(flat, amount.odds, sizing) };
    if (isLadder(amount)) {
      const { rung, chips, formula } = placeOf({ index, id, bet, ladder: amount, follows }, this);
      return { asked: properStake(chips, formula, sizing), rung };
    }
    const formula = formulaOf(amount, this.unit);
    if (formula.needsWin && this.notes.settled.get(id)?.outcome !== "win") return { asked: this.player.bets[id] ?? 0 };
    const basis = basisOf({ id, bet, follows }, this, this.notes.results.get(id)?.stake);
    return { asked: properStake(chipsOf(formula, basis), formula, sizing) };
  }

  #set(rule: number, bet: BetId, amount: number, reasons: Pick<BetEffect, "rung" | "asked"> = {}): void {
    const { player } = this;
    const effect = { rule, did: "bet", bet, amount, ...reasons } as const;
    const events = judgeSlip(this.table, player, { bets: { [bet]: amount } });
    if (isRefusal(events)) {
      this.effects.push({ ...effect, refusal: events });
      return;
    }
    for (const { cost } of eventsOf(events, "bet")) {
      const laid = amount > 0 ? { bets: { ...player.bets, [bet]: amount } } : takenDown(player, bet);
      this.player = { ...player, ...laid, chips: player.chips - cost };
      this.effects.push(effect);
    }
  }

  #move(rule: number, on: readonly string[], by: LadderMove): void {
    const layout = layoutOf(this.table.rules);
    const named = new Map(betsNamed(layout, on));
    for (const laddered of laddersOf(this.#strategy, layout).filter(({ id }) => named.has(id))) {
      const { rung } = placeOf(laddered, this);
      this.notes = movedOn(laddered, by, this);
      const isNews = placeOf(laddered, this).rung !== rung && this.effects.at(-1)?.rule !== rule;
      if (isNews) this.effects.push({ rule, did: "move", by });
    }
  }

  #call(rule: number, bet: BetId, working: boolean | null): void {
    const events = judgeSlip(this.table, this.player, { working: { [bet]: working } });
    if (isRefusal(events) || events.length === 0) return;
    const { [bet]: _, ...others } = this.player.working;
    this.player = { ...this.player, working: working === null ? others : { ...others, [bet]: working } };
    this.effects.push({ rule, did: "call", bet, working });
  }

  #count(rule: number, counter: string, number: number, adds: boolean): void {
    const was = this.notes.counters.get(counter) ?? 0;
    const value = adds ? was + number : number;
    if (value === was) return;
    this.notes = { ...this.notes, counters: new Map(this.notes.counters).set(counter, value) };
    this.effects.push({ rule, did: "count", counter, value });
  }
}
