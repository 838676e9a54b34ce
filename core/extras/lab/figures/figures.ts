// What the lab finds. The library publishes these types, so this file imports nothing.

/** Percentiles. */
export interface Spread {
  readonly p5: number;
  readonly p25: number;
  readonly p50: number;
  readonly p75: number;
  readonly p95: number;
}

/** The least and the most of an amount that goes by the point, as odds do. */
export interface Outlay {
  readonly least: number;
  readonly most: number;
}

/** How a session ends: it plays its time, is left ahead or behind by a rule or at the goal, or runs short. */
export type Ending = "played" | "leftAhead" | "leftBehind" | "ranOut";

/** What a strategy did. Chips are rack plus bets. Each error is half a 95% interval, or null after one session. */
export interface Figures {
  readonly name: string;
  readonly sessions: number;
  readonly mean: number;
  readonly meanError: number | null;
  readonly sd: number;
  /** The share of sessions that end with no bet down and less than the minimum. */
  readonly broke: number;
  readonly brokeError: number;
  /** The shares of the four endings, which add up to 1. A session that is left level counts as left ahead. */
  readonly played: number;
  readonly leftAhead: number;
  readonly leftBehind: number;
  /** The sessions in which the strategy asked for a bet that the rack could not pay, whatever came after. */
  readonly ranOut: number;
  readonly ranOutError: number;
  readonly ahead: number;
  readonly aheadError: number;
  /** The house's exact edge on what was bet, in chips a session. */
  readonly cost: number;
  readonly costError: number | null;
  readonly wagered: number;
  /** Throws until the session ran short or was left behind, or else the session's length. */
  readonly lasts: Spread;
  /** Chips at the end, and on the way there. */
  readonly spread: Spread;
  readonly fan: readonly (Spread & { readonly throws: number })[];
  /** The least bankroll that pays for every bet of a session. Null where play depends on the bankroll. */
  readonly needs: Readonly<Record<"p50" | "p90" | "p95" | "p99", number>> | null;
  /** The cost of an hour, on a rack that never runs short. */
  readonly hourly: number | null;
  readonly hourlyError: number | null;
  /** Why `hourly` is null: its hours are not alike, its cost lies in hands too rare to sample, or it ceases to bet. */
  readonly whyNoHourly: "unsteady" | "rareHands" | "noBets" | null;
  /** The share of sessions that reached the goal, if there is one. */
  readonly reached: number | null;
  readonly reachedError: number | null;
  readonly meanThrows: number;
  /** The net of one shooter's hand, and the worst that was seen. */
  readonly hand: Spread & { readonly worst: number };
  /** The share of sessions in which a stake was cut to the table's maximum. */
  readonly capped: number;
  /** The chips that the opening bets take from the rack. */
  readonly outlay: Outlay;
  /** The bets that this table never takes from the strategy. With any, the other figures are not those of the strategy. */
  readonly refused: readonly string[];
}

/** How one session went for one strategy. */
export interface SessionResult {
  readonly name: string;
  /** From 0. Every strategy has the same dice in the session of the same number. */
  readonly session: number;
  /** Rack plus bets at the end. */
  readonly chips: number;
  readonly throws: number;
  readonly cost: number;
  readonly wagered: number;
  readonly broke: boolean;
  readonly ending: Ending;
  /** The throws that were made before the first bet that the rack could not pay, if there was one. */
  readonly ranOutAt: number | null;
  readonly reached: boolean;
  readonly capped: boolean;
  readonly needs: number | null;
}

/** What a strategy would have done with given rolls. Its figures are those of an experiment of one session. */
export interface Replay extends Pick<Figures, "name" | "mean" | "cost" | "wagered" | "outlay" | "refused"> {
  readonly sd: 0;
  readonly broke: 0 | 1;
  readonly ahead: 0 | 1;
  readonly capped: 0 | 1;
  readonly lowest: number;
  readonly highest: number;
  /** The throws that were made before the first bet that the rack could not pay, if there was one. */
  readonly ranOutAt: number | null;
  /** Rack plus bets after each throw. */
  readonly worth: readonly number[];
}

/** From the worst to the best. */
export const ENDINGS: readonly Ending[] = ["ranOut", "leftBehind", "played", "leftAhead"];

/** The share of sessions that are cut short by losing. Strategies are ranked by it. */
export const riskOf = ({ ranOut, leftBehind }: Pick<Figures, "ranOut" | "leftBehind">): number => ranOut + leftBehind;

/** Whether a strategy made its bets. One that could not would look the safest and the cheapest, so it is not ranked. */
export const isPlayable = ({ refused, wagered }: Pick<Figures, "refused" | "wagered">): boolean =>
  refused.length === 0 && wagered > 0;
