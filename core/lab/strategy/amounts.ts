// The arithmetic of a strategy, which the adviser and the simulator share.
import { snapped } from "../../games/casino-craps/amounts.ts";
import { type Bet, EVEN } from "../../games/casino-craps/kinds.ts";
import { oddsOnOffer, winnings } from "../../games/casino-craps/settle.ts";
import { NEW_HAND, type Situation } from "../../games/casino-craps/state.ts";
import type { Odds, Outcome } from "../../table/log.ts";
import type { Amount, Comparison, Ladder } from "./format.ts";

export const isLadder = (amount: Amount): amount is Ladder => typeof amount === "object" && "ladder" in amount;

export const isOdds = (amount: Amount): amount is { odds: number | "full" } =>
  typeof amount === "object" && "odds" in amount;

/** What a bet's amount depends on, in one situation. */
export interface Sizing {
  /** The least stake whose winnings and commission are whole chips. Every stake is a number of lots. */
  readonly lot: number;
  /** For odds: the most that they may be for each chip of the flat bet. */
  readonly limit: Odds;
  /** For odds: the stake of single odds for each such chip. A lay is sized by what it wins. */
  readonly single: number;
}

export function sizingOf(bet: Bet, situation: Situation): Sizing {
  const number = bet.number ?? situation.point;
  const lot = snapped(bet, situation, 1);
  if (!bet.behind || number === null) return { lot, limit: [0, 1], single: 0 };
  const [won, staked] = oddsOnOffer(bet, situation)[0] ?? EVEN;
  return { lot, limit: bet.behind.limit(number), single: Math.max(1, staked / won) };
}

/** In floating point 0.1 × 30 is a little over 3, and must not be raised to 4. */
const HAIR = 1e-9;

export const raised = (chips: number, lot: number): number => Math.ceil(chips / lot - HAIR) * lot || 0;

/** A number of units as a stake on this bet, so that "Place 6 is at 1 unit" holds after a bet of 1 unit. */
export function stakeOfUnits(bet: Bet | undefined, units: number, unit: number): number {
  return raised(units * unit, bet ? sizingOf(bet, { ...NEW_HAND, point: null }).lot : 1);
}

/** A multiple that the house does not allow gives way to the most that it does. */
export function oddsBehind(flat: number, multiple: number | "full", { lot, limit, single }: Sizing): number {
  const most = winnings(flat, limit);
  const full = most - (most % lot);
  return multiple === "full" ? full : Math.min(full, raised(flat * multiple * single, lot));
}

export function rungAfter({ ladder, win, lose, top }: Ladder, rung: number, outcome: Outcome): number {
  if (outcome === "push") return rung;
  const move = outcome === "win" ? win : lose;
  if (move === "reset") return 0;
  if (rung + move < ladder.length) return Math.max(0, rung + move);
  return top === "reset" ? 0 : ladder.length - 1;
}

/** Throws that lost chips, since the last that won some. */
export function streakAfter(streak: number, net: number): number {
  if (net === 0) return streak;
  return net < 0 ? streak + 1 : 0;
}

/** The least and the most whole number that compare so with `value`. */
export function rangeOf(is: Comparison, value: number): [least: number, most: number] {
  const [floor, ceiling] = [Math.floor(value + HAIR), Math.ceil(value - HAIR)];
  if (is === "=") return [ceiling, floor];
  if (is === "<" || is === "<=") return [-Infinity, is === "<" ? ceiling - 1 : floor];
  return [is === ">" ? floor + 1 : ceiling, Infinity];
}
