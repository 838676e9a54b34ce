// What a rule wants on one spot, in each of the forms that an amount has.
import {
  type Basis,
  chipsOf,
  type Formula,
  firstBasis,
  formulaOf,
  hasTerm,
  isLadder,
  isOdds,
  oddsBehind,
  properStake,
  rungsOf,
  type Sizing,
} from "../../strategy/amounts.ts";
import type { BetRule, Ladder, LadderMove } from "../../strategy/format.ts";
import { rungAfter } from "../../strategy/measures.ts";
import type { Spot } from "./spot.ts";
import { anyHas, type MemoryCell, type SessionState } from "./state.ts";

/** The stake that is asked for, before the table's maximum has its say. */
export type Asking = (sizing: Sizing) => number;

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
export class SpotLadder {
  readonly spot: Spot;
  readonly #ladder: Ladder;
  readonly #formulas: readonly Formula[];
  readonly #followed: readonly Spot[];
  readonly #basis: SpotBasis;
  /** What each rung comes to, unless it varies. */
  readonly #fixed: readonly number[];
  readonly #rung: MemoryCell;
  /** What it came to, and by the formula of which rung. */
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
    const formula = this.#formulas[rung] as Formula;
    this.#rung.value = rung;
    if (this.#basis.isIdle(formula)) return;
    this.#chips.value = formula.varies
      ? this.#basis.chipsOf(formula, this.#chips.value)
      : (this.#fixed[rung] as number);
    this.#sizedAt.value = rung;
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
export function askingOf(rule: BetRule, state: SessionState, ladders: SpotLadder[]): (spot: Spot) => Asking {
  const { amount, follows } = rule;
  if (isOdds(amount))
    return (spot) => (sizing) => (spot.flat?.stake ? oddsBehind(spot.flat.stake, amount.odds, sizing) : 0);
  if (isLadder(amount)) {
    const formulas = amount.ladder.map((rung) => formulaOf(rung, state.rules.min));
    const byUnit = new Map<number, readonly number[]>();
    function fixedOn({ bet }: Spot): readonly number[] {
      const basis = firstBasis(bet, state.rules.min);
      const fixed = byUnit.get(basis.units) ?? formulas.map((formula) => chipsOf(formula, basis));
      byUnit.set(basis.units, fixed);
      return fixed;
    }
    const shared = { formulas, followed: follows && state.spotsNamed(follows), fixedOn };
    return (spot) => {
      const ladder = new SpotLadder({ ...rule, amount }, shared, spot, state);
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
