// What a rule wants on one spot, in each of the forms that an amount has.
import {
  type Basis,
  chipsOf,
  type Formula,
  formulaOf,
  hasPresses,
  hasTerm,
  isLadder,
  isOdds,
  oddsBehind,
  properStake,
  rungsOf,
  type Sizing,
  unitOn,
} from "./amounts.ts";
import type { Follower, MemoryCell, Wanted } from "./follower.ts";
import type { Amount, BetRule, Ladder, LadderMove } from "./format.ts";
import { BaseLadder, PressLadder } from "./ladders.ts";
import type { Spot } from "./spot.ts";

/** Gives what the rule asks for on any one of its spots. Each ladder that this starts is added to the follower's. */
export function wantedBy({ amount, follows }: BetRule, state: Follower): (spot: Spot) => Wanted {
  // A rule may name a hundred bets and have a hundred rungs, so these are made once for them all.
  const formulas = rungsOf(amount).map((rung) => formulaOf(rung, state.unit));
  const named = follows && state.spotsNamed(follows);
  return (spot) => {
    const followed = named ?? [spot];
    if (isOdds(amount))
      return { stake: (sizing) => (spot.flat?.stake ? oddsBehind(spot.flat.stake, amount.odds, sizing) : 0) };
    if (!isLadder(amount)) return sumOn(spot, formulas[0] as Formula, new SpotBasis(amount, spot, followed, state));
    const ladder = hasPresses(amount)
      ? new PressLadder(amount, spot, followed, state)
      : new SumLadder(amount, spot, followed, state, formulas);
    state.ladders.push(ladder);
    return ladder;
  };
}

function sumOn(spot: Spot, formula: Formula, basis: SpotBasis): Wanted {
  const fixed = basis.chipsOf(formula);
  return {
    stake: (sizing) =>
      basis.isIdle(formula)
        ? spot.stake
        : properStake(formula.varies ? basis.chipsOf(formula) : fixed, formula, sizing),
  };
}

const UNREAD: Readonly<MemoryCell> = { value: 0 };

/** What the terms of a rule's sums count on one spot. */
class SpotBasis {
  readonly #spot: Spot;
  readonly #units: number;
  readonly #settledStake: Readonly<MemoryCell> = UNREAD;
  readonly #win: Readonly<MemoryCell> = UNREAD;
  readonly #fall: Readonly<MemoryCell> = UNREAD;
  readonly #won: Readonly<MemoryCell> = UNREAD;

  constructor(amount: Amount, spot: Spot, followed: readonly Spot[], state: Follower) {
    const rungs = rungsOf(amount);
    const reads = (term: keyof Basis): boolean => rungs.some((rung) => hasTerm(rung, term));
    this.#spot = spot;
    this.#units = unitOn(spot.bet, state.unit);
    if (reads("stake")) {
      const lasts = !isLadder(amount);
      const update = (was: number): number => (spot.outcome ? spot.settledStake : lasts ? was : 0);
      this.#settledStake = state.remember(`stake ${spot.id} ${lasts}`, update);
    }
    if (reads("win")) {
      const update = (): number => followed.reduce((sum, { outcome, net }) => sum + (outcome === "win" ? net : 0), 0);
      this.#win = state.remember(`winnings ${followed.map(({ id }) => id)}`, update);
    }
    if (reads("fall")) this.#fall = state.running("fall");
    if (rungs.some((rung) => typeof rung === "object" && rung.only)) this.#won = state.settled([spot.id], "win");
  }

  /** Whether the formula waits for a win that has not come. */
  isIdle({ needsWin }: Formula): boolean {
    return needsWin && this.#won.value === 0;
  }

  /** `lastStake` stands for the stake of a bet that is neither up nor just settled. */
  chipsOf(formula: Formula, lastStake = 0): number {
    const stake = this.#spot.stake || this.#settledStake.value || lastStake;
    return chipsOf(formula, { chips: 1, units: this.#units, stake, win: this.#win.value, fall: this.#fall.value });
  }
}

/** A ladder of numbers and sums. A rung's amount is worked out on stepping onto it, so it can wait for the next point. */
class SumLadder extends BaseLadder {
  readonly #formulas: readonly Formula[];
  readonly #basis: SpotBasis;
  /** What the rungs that do not vary come to, as each is first reached. */
  readonly #fixed: number[] = [];
  /** The stake that the ladder came to, and by the formula of which rung. */
  readonly #chips: MemoryCell;
  readonly #sizedAt: MemoryCell;

  constructor(ladder: Ladder, spot: Spot, followed: readonly Spot[], state: Follower, formulas: readonly Formula[]) {
    super(ladder, spot, followed, state);
    const first = formulas[0] as Formula;
    this.#formulas = formulas;
    this.#basis = new SpotBasis(ladder, spot, followed, state);
    this.#chips = state.cell(first.needsWin ? 0 : this.#basis.chipsOf(first));
    this.#sizedAt = state.cell();
  }

  stake(sizing: Sizing): number {
    return properStake(this.#chips.value, this.#formulas[this.#sizedAt.value] as Formula, sizing);
  }

  move(by: LadderMove): void {
    const rung = this.step(by);
    const written = Math.min(rung, this.#formulas.length - 1);
    const formula = this.#formulas[written] as Formula;
    if (this.#basis.isIdle(formula)) return;
    this.#chips.value = formula.varies ? this.#basis.chipsOf(formula, this.#chips.value) : this.#fixedOn(rung);
    this.#sizedAt.value = written;
  }

  /** Above its written rungs, a ladder rises as it did between the last two. */
  #fixedOn(rung: number): number {
    const last = this.#formulas.length - 1;
    if (rung > last) return this.#fixedOn(last) + (rung - last) * (this.#fixedOn(last) - this.#fixedOn(last - 1));
    this.#fixed[rung] ??= this.#basis.chipsOf(this.#formulas[rung] as Formula);
    return this.#fixed[rung];
  }
}
