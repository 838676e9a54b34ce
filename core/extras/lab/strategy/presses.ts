// Ladders with presses, which the adviser and the simulator climb alike. A bet's place on such a ladder is the list of
// the stakes that it had on each rung so far, so a step down takes back a press.
import { type Bet, EVEN } from "../../../games/casino-craps/kinds.ts";
import { commissionOn, oddsOnOffer, winnings } from "../../../games/casino-craps/settle.ts";
import type { BetLimits } from "../../../table/choices.ts";
import { FIRST_THROW, fixedStake, formulaOf, rounded, sizingOf } from "./amounts.ts";
import type { Ladder, LadderMove, Press } from "./format.ts";
import { rungAfter } from "./measures.ts";

/** The formula of a stake that needs no more rounding. */
export const AS_IT_IS = formulaOf({ chips: 1, round: "none" }, 1);

interface PressMove {
  readonly by: LadderMove;
  /** Another bet's win or loss made the move, and a press is only for that bet. */
  readonly isForAnother: boolean;
  /** What this bet has just won, or 0. */
  readonly won: number;
}

interface PressLadder {
  readonly first: readonly number[];
  after(stakes: readonly number[], move: PressMove): readonly number[];
}

export function pressLadder(ladder: Ladder, bet: Bet, limits: BetLimits, unit: number): PressLadder {
  const sizing = sizingOf(limits, bet, FIRST_THROW);
  const odds = oddsOnOffer(bet, FIRST_THROW)[0] ?? EVEN;
  const rungs = ladder.ladder.map((rung) => (typeof rung === "string" ? rung : fixedStake(rung, bet, unit)));

  function pressed(press: Press, asked: number, { isForAnother, won }: PressMove): number {
    if (asked === 0 || press === "same" || (isForAnother && press !== "press-6-8")) return asked;
    const stake = Math.min(asked, sizing.max);
    if (press === "press") return 2 * stake;
    const pays = winnings(stake, odds) - commissionOn(bet, FIRST_THROW, stake);
    if (press === "power-press") return rounded(stake + (won || pays), sizing, "up");
    const half =
      press === "half-press"
        ? rounded(stake + (won || pays) / 2, sizing, "nearest")
        : rounded(stake + pays / 2, sizing, "down");
    // Half of a small win would round to no press at all.
    return Math.max(half, rounded(stake + 1, sizing, "up"));
  }

  function stakeOn(rung: number, stakes: readonly number[], move: PressMove): number {
    const written = rungs[rung] ?? 0;
    return typeof written === "number" ? written : pressed(written, stakes.at(-1) ?? 0, move);
  }

  function after(stakes: readonly number[], move: PressMove): readonly number[] {
    const from = stakes.length - 1;
    const to = rungAfter(ladder, from, move.by);
    if (move.by === "reset" || move.by <= 0) return stakes.slice(0, to + 1);
    // Past the top, the ladder repeats its last rung or loops to an earlier one.
    if (to <= from) return [...stakes.slice(0, to), stakeOn(to, stakes, move)];
    const climbed = [...stakes, stakeOn(from + 1, stakes, move)];
    while (climbed.length <= to) climbed.push(stakeOn(climbed.length, climbed, { ...move, won: 0 }));
    return climbed;
  }

  return { first: [Number(rungs[0])], after };
}
