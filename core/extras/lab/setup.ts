import { CASINO_CHOICES, type CasinoRules, USUAL_RULES } from "../../games/casino-craps/state.ts";
import { LARGEST_BET } from "../../table/limits.ts";
import type { RuleValue } from "../../table/table.ts";
import { readCount } from "../../words/numbers.ts";
import { MOST } from "./limits.ts";
import { isProblem, type Problem } from "./problem.ts";

export const QUESTIONS = ["lasts", "goal", "shooters", "odds"] as const;

export type Question = (typeof QUESTIONS)[number];

/** Links from release 1.2.0 may ask what to bring, or what an hour costs. The first question answers both. */
const WITHIN_LASTS = /^\s*(needs|hourly)\s*$/i;

/** The question that these fields name, or else imply. The name may be unknown: `readSetup` checks it. */
export function askedIn(fields: Readonly<Record<string, unknown>>): string {
  const implied = ["goal", "shooters"].find((field) => fields[field] !== undefined);
  return `${fields.ask ?? implied ?? "lasts"}`.replace(WITHIN_LASTS, "lasts");
}

/** Throws an hour, in round figures: at a full table, alone at one, and at a machine that throws every ten seconds. */
export const PACES = { full: 100, empty: 240, machine: 360 } as const;

/** The bankroll, and the table that it is taken to. */
export interface Stakes {
  readonly chips: number;
  readonly rules: CasinoRules & { readonly min: number };
}

export interface Setup extends Stakes {
  /** The question that is answered in words. */
  readonly ask: Question;
  /** The length of one session, unless `shooters` gives it. */
  readonly throws: number;
  /** A session ends at this seven-out. */
  readonly shooters?: number;
  /** A session ends once the rack and the bets come to this. */
  readonly goal?: number;
  /** Throws an hour. */
  readonly pace: number;
  readonly sessions: number;
  readonly seed: string;
}

const MOST_PACE = 3600;

/** A goal with no length is given so long that nearly every session is decided. */
export const THROWS_FOR_A_GOAL = 20_000;

export const USUAL_SETUP: Setup = {
  ask: "lasts",
  chips: 300,
  rules: { ...USUAL_RULES, min: 15 },
  throws: 200,
  pace: PACES.full,
  sessions: 10_000,
  seed: "1",
};

/** The most of each count, in the order of reading: the least `goal` depends on `chips`, and the least `max` on `min`. */
const MOST_OF = {
  chips: MOST.chips,
  goal: 2 * MOST.chips,
  min: LARGEST_BET,
  max: LARGEST_BET,
  throws: MOST.throws,
  shooters: MOST.shooters,
  sessions: MOST.sessions,
} as const;

type Counts = { -readonly [Field in keyof typeof MOST_OF]?: number };

/** Every field that `readSetup` reads. */
export const SETUP_FIELDS = [...Object.keys(MOST_OF), ...Object.keys(CASINO_CHOICES), "ask", "hours", "pace", "seed"];

const plainOf = (typed: string): string => typed.normalize("NFKC").trim().toLowerCase();

/** A number that may have a decimal point or a decimal comma. Only a comma before three digits makes thousands. */
function readDecimal(typed: string): number | null {
  const plain = plainOf(typed).replace(/^[−ー]/, "-");
  if (/^[-+]?\d*\.?\d+$/.test(plain)) return Number(plain);
  return readCount(plain) ?? (/^[-+]?\d*,\d+$/.test(plain) ? Number(plain.replace(",", ".")) : null);
}

/** "2.500" is a round number of thousands, but "300.125" is as likely a fraction, so it is no whole number. */
export function readWhole(given: unknown): number | null {
  if (typeof given === "number") return Number.isInteger(given) ? given : null;
  return /^\d+\.\d(?!00)\d\d$/.test(plainOf(`${given}`)) ? null : readCount(`${given}`);
}

function readCounts(given: Readonly<Record<string, unknown>>): Counts | Problem {
  const counts: Counts = {};
  for (const field of Object.keys(MOST_OF) as (keyof Counts)[]) {
    if (given[field] === undefined) continue;
    const { chips = USUAL_SETUP.chips, min = USUAL_SETUP.rules.min } = counts;
    const [least, most] = [field === "max" ? min : field === "goal" ? chips + 1 : 1, MOST_OF[field]];
    const count = readWhole(given[field]) ?? 0;
    if (count < least || count > most) return { problem: "number", field, least, most };
    counts[field] = count;
  }
  return counts;
}

function readPace(given: unknown = USUAL_SETUP.pace): number | Problem {
  const pace = Object.entries(PACES).find(([name]) => name === plainOf(`${given}`))?.[1] ?? readWhole(given);
  return pace && pace > 0 && pace <= MOST_PACE
    ? pace
    : { problem: "pace", field: "pace", most: MOST_PACE, values: Object.keys(PACES) };
}

function throwsIn(hours: unknown, pace: number): number | Problem {
  const throws = Math.round((readDecimal(`${hours}`) ?? 0) * pace);
  return throws >= 1 && throws <= MOST.throws
    ? throws
    : { problem: "hours", field: "hours", most: Math.floor(MOST.throws / pace) };
}

function readRules(given: Readonly<Record<string, unknown>>): CasinoRules | Problem {
  const chosen: Record<string, RuleValue> = {};
  for (const [field, values] of Object.entries(CASINO_CHOICES)) {
    const value = readChoice<RuleValue>(field, values, given[field]?.toString());
    if (isProblem(value)) return value;
    chosen[field] = value;
  }
  return { ...USUAL_RULES, ...chosen };
}

/** Reads the command's flags, a link's query or the library's options. What is left out is as usual. */
export function readSetup(fields: object): Setup | Problem {
  const given: Record<string, unknown> = Object.fromEntries(Object.entries(fields).filter(([, each]) => each !== null));
  const ask = readChoice("ask", QUESTIONS, askedIn(given));
  if (isProblem(ask)) return ask;
  const pace = readPace(given.pace);
  if (isProblem(pace)) return pace;
  const timed = given.hours === undefined ? undefined : throwsIn(given.hours, pace);
  if (isProblem(timed)) return timed;
  const counts = readCounts(given);
  if (isProblem(counts)) return counts;
  const chosen = readRules(given);
  if (isProblem(chosen)) return chosen;

  const { min = USUAL_SETUP.rules.min, max, ...sizes } = counts;
  if (ask === "goal") sizes.goal ??= 2 * (sizes.chips ?? USUAL_SETUP.chips);
  if (ask === "shooters") sizes.shooters ??= 1;
  const throws = timed ?? (sizes.goal ? THROWS_FOR_A_GOAL : USUAL_SETUP.throws);
  const seed = given.seed?.toString().normalize("NFKC").trim() || USUAL_SETUP.seed;
  return { ...USUAL_SETUP, ask, throws, pace, ...sizes, seed, rules: { ...chosen, min, ...(max && { max }) } };
}

/** Reads one of `values`, or gives the first if nothing was typed. Odds may be typed as "2x". */
export function readChoice<Value extends RuleValue>(
  field: string,
  values: readonly Value[],
  typed: string | undefined,
): Value | Problem {
  const word = typed && plainOf(typed).replace(/(\d)[x×]/g, "$1");
  return values.find((value) => word === undefined || `${value}` === word) ?? { problem: "choice", field, values };
}
