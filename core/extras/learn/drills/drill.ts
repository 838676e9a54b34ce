import * as z from "zod/mini";
import { isWhole } from "../../../maths/whole.ts";
import {
  type Choice,
  DRILL_FAMILIES,
  type DrillQuestion,
  drawQuestion,
  MINIMUMS,
  type Random,
  resultOf,
  winOf,
} from "./questions.ts";

export const DRILL_LENGTH = 10;

/** A missed question is asked again after this many others, or last if fewer are left. */
const GAP = 3;

export interface Answer {
  readonly amount: number;
  /** How long the question was open. */
  readonly ms: number;
}

/** All that has happened in a drill. This is a stored format: test/fixtures/alone holds it. */
export interface Drill extends Choice {
  readonly questions: readonly DrillQuestion[];
  readonly answers: readonly Answer[];
  /** The last answer was a miss, and its explanation is still open. */
  readonly isExplaining: boolean;
  /** The best time with these families and this minimum, as it stood when the drill began. */
  readonly toBeat?: number | undefined;
}

/** How often to draw again for a new question. A family with few bets can run out, and then a question is repeated. */
const TRIES = 20;

export function drawDrill({ families, min }: Choice, random: Random): Drill {
  const first = Math.floor(random() * families.length);
  const questions: DrillQuestion[] = [];
  const isAsked = ({ id, stake }: DrillQuestion): boolean =>
    questions.some((each) => each.id === id && each.stake === stake);
  // The families take turns, so that two drills of one choice are about as hard, and their times compare.
  const turns = Array.from({ length: DRILL_LENGTH }, (_, turn) => families[(first + turn) % families.length] ?? []);
  for (const family of turns.flat()) {
    let question = drawQuestion(family, min, random);
    for (let tries = 1; tries < TRIES && isAsked(question); tries++) question = drawQuestion(family, min, random);
    questions.push(question);
  }
  return { families, min, questions, answers: [], isExplaining: false };
}

export const isRight = (question: DrillQuestion, amount: number): boolean => amount === resultOf(question).net;

/** Where a drill stands. It ends when every question has been answered rightly. */
export interface Progress {
  /** The questions still to be answered, in order. */
  readonly left: readonly DrillQuestion[];
  /** Each question that has been missed, once. */
  readonly missed: readonly DrillQuestion[];
  readonly ms: number;
  readonly last?: { readonly question: DrillQuestion; readonly amount: number };
}

function afterAnswer(progress: Progress, { amount, ms }: Answer): Progress {
  const [question, ...rest] = progress.left;
  if (!question) return progress;
  const after = { ...progress, left: rest, ms: progress.ms + ms, last: { question, amount } };
  if (isRight(question, amount)) return after;
  return { ...after, left: rest.toSpliced(GAP, 0, question), missed: [...new Set([...progress.missed, question])] };
}

export const progressOf = ({ questions, answers }: Drill): Progress =>
  answers.reduce(afterAnswer, { left: questions, missed: [], ms: 0 });

export function answered(drill: Drill, answer: Answer): Drill {
  const [question] = progressOf(drill).left;
  if (!question) return drill;
  return { ...drill, answers: [...drill.answers, answer], isExplaining: !isRight(question, answer.amount) };
}

const whole = z.int().check(z.gte(0));
const face = z.int().check(z.gte(1), z.lte(6));

const storedQuestion = z
  .object({ id: z.string(), stake: whole, point: whole, dice: z.tuple([face, face]) })
  .check(z.refine((each) => winOf(each) !== undefined));

const storedDrill = z.object({
  families: z.array(z.enum(DRILL_FAMILIES)),
  min: whole,
  questions: z.array(storedQuestion).check(z.minLength(1)),
  answers: z.array(z.object({ amount: whole, ms: whole })),
  isExplaining: z.boolean(),
  toBeat: z.optional(whole),
});

/** Null when there is no drill, or it is damaged. */
export const readDrill = (stored: unknown): Drill | null => storedDrill.safeParse(stored).data ?? null;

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
