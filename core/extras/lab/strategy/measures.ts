// What the adviser and the simulator share of a strategy's memory and its conditions.
import type { Situation } from "../../../games/casino-craps/state.ts";
import { HAIR } from "./amounts.ts";
import type { Comparison, Condition, Fact, Ladder, LadderMove, Rule } from "./format.ts";

/** A number that each throw carries forward, from 0. */
interface RunningTotal {
  /** Whether the total is of chips. Otherwise it is a count. */
  readonly inChips: boolean;
  after(was: number, net: number, isSevenOut: boolean): number;
}

export const RUNNING = {
  net: { inChips: true, after: (was, net) => was + net },
  fall: { inChips: true, after: (was, net) => Math.max(0, was - net) },
  streak: { inChips: false, after: (was, net) => (net > 0 ? 0 : was + (net < 0 ? 1 : 0)) },
  "shooter-net": { inChips: true, after: (was, net, isSevenOut) => (isSevenOut ? 0 : was + net) },
  throws: { inChips: false, after: (was, _, isSevenOut) => (isSevenOut ? 0 : was + 1) },
} as const satisfies Partial<Record<Fact["test"], RunningTotal>>;

export type RunningName = keyof typeof RUNNING;

type Of<Test extends Fact["test"]> = Extract<Fact, { test: Test }>;

export const isRunning = (fact: Fact): fact is Of<RunningName> => fact.test in RUNNING;

/** What a running total is compared with. A total of chips is compared with units, unless the fact says `inChips`. */
export const boundOf = (fact: Of<RunningName>, unit: number): number =>
  RUNNING[fact.test].inChips && !("inChips" in fact && fact.inChips) ? fact.value * unit : fact.value;

/** The facts that the state of the game decides, whatever has been bet. */
const SITUATIONAL = {
  "come-out": (_, { point }) => point === null,
  "point-on": (_, { point }) => point !== null,
  "new-shooter": (_, { fresh }) => fresh,
  point: (fact, { point }) => "in" in fact && fact.in.includes(point ?? 0),
} as const satisfies Partial<Record<Fact["test"], (fact: Fact, situation: Situation) => boolean>>;

type Situational = Of<keyof typeof SITUATIONAL>;

export const isSituational = (fact: Fact): fact is Situational => fact.test in SITUATIONAL;

/** Whether the fact is so in this situation, leaving its `not` aside. */
export const isSoIn = (fact: Situational, situation: Situation): boolean => SITUATIONAL[fact.test](fact, situation);

/** Whether a condition can come out as `wanted` in this situation, for all that the situation says. */
function mayBe(wanted: boolean, condition: Condition, situation: Situation): boolean {
  const plain = wanted !== Boolean(condition.not);
  if ("of" in condition) {
    const may = (each: Condition): boolean => mayBe(plain, each, situation);
    return (condition.test === "all") === plain ? condition.of.every(may) : condition.of.some(may);
  }
  if (isSituational(condition)) return isSoIn(condition, situation) === plain;
  const endsGame = condition.test === "point-made" || condition.test === "seven-out";
  return !(plain && endsGame && situation.point !== null);
}

export const mayApply = ({ when = [] }: Rule, situation: Situation): boolean =>
  when.every((condition) => mayBe(true, condition, situation));

/** The least and the most whole number that compare so with `value`. */
export function rangeOf(is: Comparison, value: number): [least: number, most: number] {
  const [floor, ceiling] = [Math.floor(value + HAIR), Math.ceil(value - HAIR)];
  if (is === "=") return [ceiling, floor];
  if (is === "<" || is === "<=") return [-Infinity, is === "<" ? ceiling - 1 : floor];
  return [is === ">" ? floor + 1 : ceiling, Infinity];
}

/** Rungs count from 0 here, and from 1 in a ladder's `top`. */
export function rungAfter({ ladder, top = "stay" }: Ladder, rung: number, move: LadderMove): number {
  if (move === "reset") return 0;
  if (rung + move < ladder.length || top === "rise") return Math.max(0, rung + move);
  if (top === "reset") return 0;
  return (top === "stay" ? ladder.length : Math.min(top, ladder.length)) - 1;
}

/** The chips on a rung, given those on the written rungs. Above them, a ladder rises as it did between its last two. */
export function chipsOnRung(written: readonly number[], rung: number): number {
  if (rung < written.length) return written[rung] as number;
  const [before = 0, last = 0] = written.slice(-2);
  return last + (rung + 1 - written.length) * (last - before);
}
