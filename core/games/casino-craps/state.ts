import type { BetLimits, Chosen } from "../../table/choices.ts";
import type { PlayerId, Table } from "../../table/table.ts";
import { type Line, verdictOf } from "../craps/line.ts";

export const CASINO_CHOICES = {
  odds: ["3-4-5", 1, 2, 3, 5, 10, 20, 100],
  field: ["double", "triple-12"],
  bar: [12, 2],
  commission: ["on-win", "up-front"],
  bonus: ["30-30-150", "34-34-175"],
  crapless: [false, true],
} as const;

export type CasinoRules = Chosen<typeof CASINO_CHOICES> &
  BetLimits & {
    /** The seconds that everyone present has before a come-out. Without this rule only those with bets are waited for. */
    readonly timeToBet?: number;
  };

/** What the dealers mark for the bonus bets. */
export interface Marks {
  /** The different points made in this hand. */
  readonly made: readonly number[];
  /** The totals since the last 7. */
  readonly seen: readonly number[];
  /** The hand has had no throw. */
  readonly fresh: boolean;
}

/** All that a bet's fate depends on, beside the dice. */
export type Situation = Marks & Pick<Line, "point">;

export interface CasinoPlay extends Line, Marks {
  /** Those who had a bet settled by the last throw. Edition 1 does not keep it. */
  readonly settled?: readonly PlayerId[];
  /** Those who had no bet down at the last throw, and have made none since. Kept under `timeToBet`, from edition 4. */
  readonly sittingOut?: readonly PlayerId[];
  /** When each player first came to the table since the last throw. It is kept only under `timeToBet`. */
  readonly arrived?: Readonly<Record<PlayerId, number>>;
}

export type CasinoTable = Table<CasinoRules, CasinoPlay>;

export const NEW_HAND: Marks = { made: [], seen: [], fresh: true };

export const isSevenOut = (point: number | null, total: number): boolean => point !== null && total === 7;

const including = (totals: readonly number[], total: number): readonly number[] =>
  totals.includes(total) ? totals : [...totals, total].sort((a, b) => a - b);

export function marksAfter({ point, made, seen }: Situation, total: number): Marks {
  if (isSevenOut(point, total)) return NEW_HAND;
  return {
    made: total === point ? including(made, total) : made,
    seen: total === 7 ? [] : including(seen, total),
    fresh: false,
  };
}

export function situationAfter(before: Situation, total: number, crapless: boolean): Situation {
  const points = { point: total, win: null, lose: null };
  const verdict = verdictOf(before.point, total, crapless);
  return { ...marksAfter(before, total), point: verdict ? points[verdict] : before.point };
}

/** The house rules of a table that asks for none. */
export const USUAL_RULES: CasinoRules = {
  odds: "3-4-5",
  field: "double",
  bar: 12,
  commission: "on-win",
  bonus: "30-30-150",
  crapless: false,
};
