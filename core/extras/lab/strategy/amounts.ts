// The arithmetic of a stake.
import { snapped } from "../../../games/casino-craps/amounts.ts";
import { leastAmount, limitsOn } from "../../../games/casino-craps/betting.ts";
import { type Bet, EVEN } from "../../../games/casino-craps/kinds.ts";
import { oddsOnOffer, winnings } from "../../../games/casino-craps/settle.ts";
import { NEW_HAND, type Situation } from "../../../games/casino-craps/state.ts";
import type { BetLimits } from "../../../table/choices.ts";
import type { Odds } from "../../../table/log.ts";
import { type Amount, type Ladder, type OddsAmount, type Rounding, type Sum, TERMS, type Terms } from "./format.ts";

export const isLadder = (amount: Amount): amount is Ladder => typeof amount === "object" && "ladder" in amount;

export const isOdds = (amount: Amount): amount is OddsAmount => typeof amount === "object" && "odds" in amount;

export const hasPresses = ({ ladder }: Ladder): boolean => ladder.some((rung) => typeof rung === "string");

/** The numbers and sums that an amount can come to. A press counts as a sum of the stake. */
export function rungsOf(amount: Amount): readonly (number | Sum)[] {
  if (isOdds(amount)) return [];
  return isLadder(amount) ? amount.ladder.map((rung) => (typeof rung === "string" ? { stake: 1 } : rung)) : [amount];
}

export const FIRST_THROW: Situation = { ...NEW_HAND, point: null };

/** What a bet's amount depends on, in one situation. */
export interface Sizing {
  /** The least stake whose winnings and commission are whole chips. A proper stake is a number of lots. */
  readonly lot: number;
  /** The table takes any other stake too, if it divides into the bet's shares and is large enough to win a chip. */
  readonly shares: number;
  readonly least: number;
  /** The least that the table takes, and the most in whole lots. */
  readonly min: number;
  readonly max: number;
  /** For odds: the most that they may be for each chip of the flat bet. */
  readonly limit: Odds;
  /** For odds: the stake of single odds for each such chip. A lay is sized by what it wins. */
  readonly single: number;
}

export function sizingOf(limits: BetLimits, bet: Bet, situation: Situation): Sizing {
  const number = bet.number ?? situation.point;
  const lot = snapped(bet, situation, 1);
  const { min, max } = limitsOn(limits, bet);
  const [shares, least] = [bet.shares ?? 1, lot > 1 ? leastAmount(bet, situation) : 1];
  const flat = { lot, shares, least, min, max: max - (max % lot), limit: [0, 1], single: 0 } as const;
  if (!bet.behind || number === null) return flat;
  const [won, staked] = oddsOnOffer(bet, situation)[0] ?? EVEN;
  return { ...flat, limit: bet.behind.limit(number), single: Math.max(1, staked / won) };
}

/** In floating point 0.1 × 30 is a little over 3, and must not be raised to 4. */
export const HAIR = 1e-9;

const raised = (chips: number, lot: number): number => Math.ceil(chips / lot - HAIR) * lot || 0;

export function rounded(chips: number, { lot, shares, least }: Sizing, round: Rounding): number {
  if (round === "none") return raised(Math.max(chips, least), shares);
  if (round === "up") return raised(chips, lot);
  return Math.floor(chips / lot + (round === "nearest" ? 0.5 : 0) + HAIR) * lot;
}

export function mostOdds(flat: number, { lot, limit, max }: Sizing): number {
  const most = winnings(flat, limit);
  return Math.min(max, most - (most % lot));
}

/** A multiple that the house does not allow gives way to the most that it does. */
export function oddsBehind(flat: number, multiple: OddsAmount["odds"], sizing: Sizing): number {
  const full = mostOdds(flat, sizing);
  return multiple === "full" ? full : Math.min(full, raised(flat * multiple * sizing.single, sizing.lot));
}

/** A stake above the most is made at the most. Where the table takes no proper stake at all, it is left to be refused. */
export const cappedAt = (most: number, stake: number, { min }: Sizing): number =>
  stake > most && most >= min ? most : stake;

/** What each term of a sum counts, for one bet at one moment. */
export type Basis = Readonly<Record<keyof Terms, number>>;

/** A number or a sum, with every blank filled in. */
export interface Formula {
  readonly terms: Terms;
  readonly most: Terms | null;
  readonly round: Rounding;
  readonly needsWin: boolean;
  /** Whether the amount depends on how the session has gone. */
  readonly varies: boolean;
}

export function formulaOf(amount: number | Sum, unit: number): Formula {
  const sum: Sum = typeof amount === "number" ? { chips: amount * unit } : amount;
  return {
    terms: sum,
    most: sum.most ?? null,
    round: sum.round ?? "up",
    needsWin: sum.only === "won",
    varies: TERMS.some((term) => term !== "chips" && term !== "units" && hasTerm(sum, term)),
  };
}

export const hasTerm = (amount: number | Sum, term: keyof Terms): boolean =>
  typeof amount === "object" && Boolean(amount[term] || amount.most?.[term]);

const added = (terms: Terms, basis: Basis): number =>
  TERMS.reduce((sum, term) => sum + (terms[term] ?? 0) * basis[term], 0);

/** What a formula comes to, before any rounding. */
export const chipsOf = ({ terms, most }: Formula, basis: Basis): number =>
  Math.min(added(terms, basis), most ? added(most, basis) : Infinity);

/** Rounds a stake. A stake that varies never dwindles below the minimum, where it would be refused and stay so. */
export function properStake(chips: number, { round, varies }: Formula, sizing: Sizing): number {
  if (chips < HAIR) return 0;
  const stake = rounded(chips, sizing, round);
  const least = varies ? sizing.min : 1;
  return stake < least ? raised(least, sizing.lot) : stake;
}

/** A dealer sizes Place 6 and Place 8 in sixes where the other numbers go in fives. */
export const unitOn = ({ family, number }: Bet, unit: number): number =>
  family === "place" && (number === 6 || number === 8) ? (unit * 6) / 5 : unit;

/** Whether an amount is the same however the session has gone. */
export const isFixed = (amount: number | Sum): boolean =>
  typeof amount === "number" || !(formulaOf(amount, 1).varies || amount.only);

/** A fixed amount as chips on this bet, at a table without limits. */
export function fixedStake(amount: number | Sum, bet: Bet, unit: number): number {
  const formula = formulaOf(amount, unit);
  const basis = { chips: 1, units: unitOn(bet, unit), stake: 0, win: 0, fall: 0 };
  return properStake(chipsOf(formula, basis), formula, sizingOf({}, bet, FIRST_THROW));
}

/** A condition's units as a stake on this bet, so that "Place 6 is at 1 unit" holds after a bet of 1 unit. */
export function stakeOfUnits(bet: Bet | undefined, units: number, unit: number): number {
  return raised(units * unit, bet ? sizingOf({}, bet, FIRST_THROW).lot : 1);
}
