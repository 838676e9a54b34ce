// What a rule wants on one spot, in each of the forms that an amount has.

import type { Outcome } from "../../../../table/log.ts";
import {
  type Basis,
  chipsOf,
  type Formula,
  firstBasis,
  formulaOf,
  hasPresses,
  hasTerm,
  isLadder,
  isOdds,
  oddsBehind,
  properStake,
  rungsOf,
  type Sizing,
} from "../../strategy/amounts.ts";
import type { BetRule, Ladder, LadderMove } from "../../strategy/format.ts";
import { chipsOnRung, rungAfter } from "../../strategy/measures.ts";
import { AS_IT_IS, pressLadder } from "../../strategy/presses.ts";
import type { Spot } from "./spot.ts";
import { anyHas, type MemoryCell, type SessionState } from "./state.ts";

/** The stake that is asked for, before the table's maximum has its say. */
export type WantedStake = (sizing: Sizing) => number;

const UNREAD: Readonly<MemoryCell> = { value: 0 };

/** What the terms of a rule's sums count on one spot. */
class SpotBasis {
  readonly #spot: Spot;
  readonly #units: number;
  readonly #settledStake: Readonly<MemoryCell> = UNREAD;
  readonly #win: Readonly<MemoryCell> = UNREAD;
  readonly #fall: Readonly<MemoryCell> = UNREAD;
  readonly #won: Readonly<MemoryCell> = UNREAD;

  constructor({ amount, follows }: BetRule, spot: Spot, state: SessionState) {
    const rungs = rungsOf(amount);
    const reads = (term: keyof Basis): boolean => rungs.some((rung) => hasTerm(rung, term));
    this.#spot = spot;
    this.#units = firstBasis(spot.bet, state.rules.min).units;
    if (reads("stake")) {
      const lasts = !isLadder(amount);
      const update = (was: number): number => (spot.outcome ? spot.settledStake : lasts ? was : 0);
      this.#settledStake = state.remember(`stake ${spot.id} ${lasts}`, update);
    }
    if (reads("win")) {
      const followed = follows ? state.spotsNamed(follows) : [spot];
      const update = (): number => followed.reduce((sum, { outcome, net }) => sum + (outcome === "win" ? net : 0), 0);
      this.#win = state.remember(`winnings ${follows ?? spot.id}`, update);
    }
    if (reads("fall")) this.#fall = state.running("fall");
    if (rungs.some((rung) => typeof rung === "object" && rung.only)) this.#won = state.settled([spot.id], "win");
  }

  isIdle({ needsWin }: Formula): boolean {
    return needsWin && this.#won.value === 0;
  }

  chipsOf(formula: Formula, otherwise = 0): number {
    const stake = this.#spot.stake || this.#settledStake.value || otherwise;
    return chipsOf(formula, { chips: 1, units: this.#units, stake, win: this.#win.value, fall: this.#fall.value });
  }
}

/** A spot's place on the ladder of one rule. */
export interface SpotLadder {
  readonly spot: Spot;
  stake(sizing: Sizing): number;
  move(by: LadderMove): void;
  /** Moves as the last throw's wins and losses say. */
  climb(): void;
}

function pressedSpot(ladder: Ladder, followed: readonly Spot[], spot: Spot, state: SessionState): SpotLadder {
  const { first, after } = pressLadder(ladder, spot.bet, state.rules, state.rules.min);
  const rung = state.cell();
  const cells = ladder.ladder.map((_, at) => state.cell(first[at]));
  function move(by: LadderMove, cause?: Outcome): void {
    if (by === 0) return;
    const was = cells.slice(0, rung.value + 1).map(({ value }) => value);
    const won = cause === "win" && spot.outcome === "win" ? spot.net : 0;
    const stakes = after(was, { by, isForAnother: cause !== undefined && spot.outcome !== cause, won });
    rung.value = stakes.length - 1;
    for (let at = 0; at < cells.length; at++) (cells[at] as MemoryCell).value = stakes[at] ?? 0;
  }
  return {
    spot,
    move,
    stake: (sizing) => properStake((cells[rung.value] as MemoryCell).value, AS_IT_IS, sizing),
    climb(): void {
      if (anyHas(followed, "win")) move(ladder.win, "win");
      else if (anyHas(followed, "lose")) move(ladder.lose, "lose");
    },
  };
}

/** A ladder whose rungs are numbers and sums. */
class SumLadder implements SpotLadder {
  readonly spot: Spot;
  readonly #ladder: Ladder;
  readonly #formulas: readonly Formula[];
  readonly #followed: readonly Spot[];
  readonly #basis: SpotBasis;
  /** What each rung comes to, unless it varies. */
  readonly #fixed: readonly number[];
  readonly #rung: MemoryCell;
  /** The stake that the ladder came to, and by the formula of which rung. */
  readonly #chips: MemoryCell;
  readonly #sizedAt: MemoryCell;

  constructor(rule: BetRule & { amount: Ladder }, shared: SharedByBets, spot: Spot, state: SessionState) {
    const first = shared.formulas[0] as Formula;
    this.spot = spot;
    this.#ladder = rule.amount;
    this.#formulas = shared.formulas;
    this.#followed = shared.followed ?? [spot];
    this.#basis = new SpotBasis(rule, spot, state);
    this.#fixed = shared.fixedOn(spot);
    this.#rung = state.cell();
    this.#chips = state.cell(first.needsWin ? 0 : this.#fixed[0]);
    this.#sizedAt = state.cell();
  }

  stake(sizing: Sizing): number {
    return properStake(this.#chips.value, this.#formulas[this.#sizedAt.value] as Formula, sizing);
  }

  move(by: LadderMove): void {
    const rung = rungAfter(this.#ladder, this.#rung.value, by);
    const written = Math.min(rung, this.#formulas.length - 1);
    const formula = this.#formulas[written] as Formula;
    this.#rung.value = rung;
    if (this.#basis.isIdle(formula)) return;
    this.#chips.value = formula.varies
      ? this.#basis.chipsOf(formula, this.#chips.value)
      : chipsOnRung(this.#fixed, rung);
    this.#sizedAt.value = written;
  }

  climb(): void {
    if (anyHas(this.#followed, "win")) this.move(this.#ladder.win);
    else if (anyHas(this.#followed, "lose")) this.move(this.#ladder.lose);
  }
}

/** A rule may name a hundred bets and have a hundred rungs, so these are made once for them all. */
interface SharedByBets {
  readonly formulas: readonly Formula[];
  readonly followed: readonly Spot[] | undefined;
  fixedOn(spot: Spot): readonly number[];
}

/** Gives what the rule asks for on any one of its spots. Each ladder that this starts is added to `ladders`. */
export function stakesWantedBy(rule: BetRule, state: SessionState, ladders: SpotLadder[]): (spot: Spot) => WantedStake {
  const { amount, follows } = rule;
  if (isOdds(amount))
    return (spot) => (sizing) => (spot.flat?.stake ? oddsBehind(spot.flat.stake, amount.odds, sizing) : 0);
  if (isLadder(amount)) {
    const formulas = rungsOf(amount).map((rung) => formulaOf(rung, state.rules.min));
    const byUnit = new Map<number, readonly number[]>();
    function fixedOn({ bet }: Spot): readonly number[] {
      const basis = firstBasis(bet, state.rules.min);
      const fixed = byUnit.get(basis.units) ?? formulas.map((formula) => chipsOf(formula, basis));
      byUnit.set(basis.units, fixed);
      return fixed;
    }
    const shared = { formulas, followed: follows && state.spotsNamed(follows), fixedOn };
    return (spot) => {
      const ladder = hasPresses(amount)
        ? pressedSpot(amount, shared.followed ?? [spot], spot, state)
        : new SumLadder({ ...rule, amount }, shared, spot, state);
      ladders.push(ladder);
      return (sizing) => ladder.stake(sizing);
    };
  }
  const formula = formulaOf(amount, state.rules.min);
  return (spot) => {
    const basis = new SpotBasis(rule, spot, state);
    const fixed = basis.chipsOf(formula);
    return (sizing) =>
      basis.isIdle(formula)
        ? spot.stake
        : properStake(formula.varies ? basis.chipsOf(formula) : fixed, formula, sizing);
  };
}
