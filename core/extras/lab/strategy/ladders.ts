// How a bet climbs a ladder, and what the named presses make of its stake. Each bet of each rule has a rung of its own.
import { EVEN } from "../../../games/casino-craps/kinds.ts";
import { commissionOn, oddsOnOffer, winnings } from "../../../games/casino-craps/settle.ts";
import type { Odds, Outcome } from "../../../table/log.ts";
import { FIRST_THROW, fixedStake, formulaOf, properStake, rounded, type Sizing, sizingOf } from "./amounts.ts";
import type { Follower, MemoryCell, SpotLadder } from "./follower.ts";
import type { Ladder, LadderMove, Press } from "./format.ts";
import { anyHas, type Spot } from "./spot.ts";

/** Rungs count from 0 here, and from 1 in a ladder's `top`. */
function rungAfter({ ladder, top = "stay" }: Ladder, rung: number, move: LadderMove): number {
  if (move === "reset") return 0;
  if (rung + move < ladder.length || top === "rise") return Math.max(0, rung + move);
  if (top === "reset") return 0;
  return (top === "stay" ? ladder.length : Math.min(top, ladder.length)) - 1;
}

export abstract class BaseLadder implements SpotLadder {
  readonly spot: Spot;
  readonly #ladder: Ladder;
  readonly #followed: readonly Spot[];
  readonly #rung: MemoryCell;

  constructor(ladder: Ladder, spot: Spot, followed: readonly Spot[], state: Follower) {
    this.spot = spot;
    this.#ladder = ladder;
    this.#followed = followed;
    this.#rung = state.cell();
  }

  get rung(): number {
    return this.#rung.value;
  }

  abstract stake(sizing: Sizing): number;

  /** `cause` is the outcome that moves the ladder. There is none when a rule does. */
  abstract move(by: LadderMove, cause?: Outcome): void;

  /** A win by any bet that the ladder follows is a win, and otherwise a loss by any is a loss. */
  climb(): void {
    if (anyHas(this.#followed, "win")) this.move(this.#ladder.win, "win");
    else if (anyHas(this.#followed, "lose")) this.move(this.#ladder.lose, "lose");
  }

  /** Changes the rung alone, and gives the new one. */
  protected step(by: LadderMove): number {
    this.#rung.value = rungAfter(this.#ladder, this.#rung.value, by);
    return this.#rung.value;
  }
}

/** The formula of a stake that needs no more rounding. */
const UNROUNDED = formulaOf({ chips: 1, round: "none" }, 1);

/** A ladder with presses. It remembers the stake that it had on each rung so far, so a step down takes back a press. */
export class PressLadder extends BaseLadder {
  readonly #rungs: readonly (number | Press)[];
  readonly #stakes: readonly MemoryCell[];
  readonly #sizing: Sizing;
  readonly #odds: Odds;

  constructor(ladder: Ladder, spot: Spot, followed: readonly Spot[], state: Follower) {
    super(ladder, spot, followed, state);
    this.#rungs = ladder.ladder.map((rung) =>
      typeof rung === "string" ? rung : fixedStake(rung, spot.bet, state.unit),
    );
    this.#stakes = this.#rungs.map((first, rung) => state.cell(rung === 0 ? Number(first) : 0));
    this.#sizing = sizingOf(state.rules, spot.bet, FIRST_THROW);
    this.#odds = oddsOnOffer(spot.bet, FIRST_THROW)[0] ?? EVEN;
  }

  stake(sizing: Sizing): number {
    return properStake(this.#stakeOn(this.rung).value, UNROUNDED, sizing);
  }

  move(by: LadderMove, cause?: Outcome): void {
    if (by === 0) return;
    const from = this.rung;
    const to = this.step(by);
    const isForAnother = cause !== undefined && this.spot.outcome !== cause;
    let stake = this.#stakeOn(from).value;
    let won = cause === "win" && !isForAnother ? this.spot.net : 0;
    for (let rung = to + 1; rung <= from; rung++) this.#stakeOn(rung).value = 0;
    if (by === "reset" || by < 0) return;
    // Past the top, the ladder repeats its last rung or loops to an earlier one.
    for (let rung = Math.min(to, from + 1); rung <= to; rung++) {
      const written = this.#rungs[rung] ?? 0;
      if (typeof written === "number") stake = written;
      else if (written === "press-6-8" || !isForAnother) stake = this.#pressed(written, stake, won);
      this.#stakeOn(rung).value = stake;
      won = 0;
    }
  }

  #stakeOn(rung: number): MemoryCell {
    return this.#stakes[rung] as MemoryCell;
  }

  /** `won` is what the bet has just won. Without a win, it is pressed by what it would pay. */
  #pressed(press: Press, asked: number, won: number): number {
    if (asked === 0 || press === "same") return asked;
    const sizing = this.#sizing;
    const stake = Math.min(asked, sizing.max);
    if (press === "press") return 2 * stake;
    const pays = winnings(stake, this.#odds) - commissionOn(this.spot.bet, FIRST_THROW, stake);
    if (press === "power-press") return rounded(stake + (won || pays), sizing, "up");
    const half =
      press === "half-press"
        ? rounded(stake + (won || pays) / 2, sizing, "nearest")
        : rounded(stake + pays / 2, sizing, "down");
    // Half of a small win would round to no press at all.
    return Math.max(half, rounded(stake + 1, sizing, "up"));
  }
}
