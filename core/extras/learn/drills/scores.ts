import { isWhole } from "../../../maths/whole.ts";
import { type Choice, DRILL_FAMILIES, MINIMUMS } from "./questions.ts";

/** What a browser keeps of the drills. This is a stored format: test/fixtures/alone holds it. */
export interface Scores extends Choice {
  /** The right answers since the last miss, across drills, and the most that there have been. */
  readonly streak: number;
  readonly longest: number;
  /** The quickest drill with no miss, in milliseconds, for each choice that has had one. */
  readonly times: Readonly<Record<string, number>>;
}

const USUAL: Choice = { families: ["place", "odds"], min: 10 };

const keyOf = ({ families, min }: Choice): string => `${min} ${families.toSorted().join(" ")}`;

/** The best time with the families and the minimum that are now chosen. */
export const bestTime = (scores: Scores): number | undefined => scores.times[keyOf(scores)];

/** Reads stored scores. A damaged field starts afresh, and the others are kept. */
export function readScores(stored: unknown): Scores {
  const { families, min, streak, longest, times }: Record<string, unknown> = Object(stored);
  const known = DRILL_FAMILIES.filter((family) => Array.isArray(families) && families.includes(family));
  const timed = Object.entries(Object(times)).filter((entry): entry is [string, number] => isWhole(entry[1], 1));
  return {
    families: known.length > 0 ? known : USUAL.families,
    min: MINIMUMS.find((each) => each === min) ?? USUAL.min,
    streak: isWhole(streak) ? streak : 0,
    longest: isWhole(longest) ? longest : 0,
    times: Object.fromEntries(timed),
  };
}

export function withAnswer(scores: Scores, isRight: boolean): Scores {
  const streak = isRight ? scores.streak + 1 : 0;
  return { ...scores, streak, longest: Math.max(scores.longest, streak) };
}

export function withTime(scores: Scores, choice: Choice, ms: number): Scores {
  const key = keyOf(choice);
  return { ...scores, times: { ...scores.times, [key]: Math.min(ms, scores.times[key] ?? Infinity) } };
}
