import { CASINO_CHOICES, type CasinoRules } from "../games/casino-craps/state.ts";
import { USUAL_RULES } from "../games/casino-craps/usual-rules.ts";
import { LARGEST_BET } from "../table/limits.ts";
import type { RuleValue } from "../table/table.ts";
import { readCount } from "../words/numbers.ts";
import { MOST } from "./limits.ts";
import { isProblem, type Problem } from "./problem.ts";

/** The bankroll, and the table that it is taken to. */
export interface Stakes {
  readonly chips: number;
  readonly rules: CasinoRules & { readonly min: number };
}

export interface Setup extends Stakes {
  /** The length of one session. */
  readonly throws: number;
  readonly sessions: number;
  readonly seed: string;
}

export const USUAL_SETUP: Setup = {
  chips: 300,
  rules: { ...USUAL_RULES, min: 15 },
  throws: 200,
  sessions: 10_000,
  seed: "1",
};

/** About the pace of a busy table. */
export const THROWS_AN_HOUR = 100;

const MOST_OF = {
  chips: MOST.chips,
  min: LARGEST_BET,
  max: LARGEST_BET,
  throws: MOST.throws,
  sessions: MOST.sessions,
} as const;

/** A number that may have a decimal point, or a decimal comma. Three digits after the mark make it thousands. */
export function readDecimal(typed: string): number | null {
  const plain = typed
    .normalize("NFKC")
    .trim()
    .replace(/^[−ー]/, "-");
  return readCount(plain) ?? (/^[-+]?(\d+|\d*[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : null);
}

/** Reads the command's flags, a link's query or the library's options. What is left out is as usual. */
export function readSetup(given: object): Setup | Problem {
  const typed: Record<string, string | undefined> = Object.fromEntries(
    Object.entries(given).map(([field, value]) => [field, value?.toString()]),
  );
  const counts: { -readonly [Field in keyof typeof MOST_OF]?: number } = {};
  if (typed.hours !== undefined) {
    counts.throws = Math.round((readDecimal(typed.hours) ?? 0) * THROWS_AN_HOUR);
    if (counts.throws < 1 || counts.throws > MOST.throws)
      return { problem: "hours", most: MOST.throws / THROWS_AN_HOUR };
  }
  for (const field of ["chips", "min", "max", "throws", "sessions"] as const) {
    if (typed[field] === undefined) continue;
    const [least, most] = [field === "max" ? (counts.min ?? USUAL_SETUP.rules.min) : 1, MOST_OF[field]];
    const count = readCount(typed[field]) ?? 0;
    if (count < least || count > most) return { problem: "number", field, least, most };
    counts[field] = count;
  }
  const chosen: Record<string, RuleValue> = {};
  for (const [field, values] of Object.entries(CASINO_CHOICES)) {
    const value = readChoice<RuleValue>(field, values, typed[field]);
    if (isProblem(value)) return value;
    chosen[field] = value;
  }
  const { min = USUAL_SETUP.rules.min, max, ...sizes } = counts;
  const seed = typed.seed?.normalize("NFKC").trim() || USUAL_SETUP.seed;
  return { ...USUAL_SETUP, ...sizes, seed, rules: { ...USUAL_RULES, ...chosen, min, ...(max && { max }) } };
}

/** The first value is the usual one. Odds may be typed as "2x". */
export function readChoice<Value extends RuleValue>(
  field: string,
  values: readonly Value[],
  typed: string | undefined,
): Value | Problem {
  const word = typed
    ?.normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/(\d)[x×]/g, "$1");
  return values.find((value) => word === undefined || `${value}` === word) ?? { problem: "choice", field, values };
}
