import * as z from "zod/mini";
import {
  type Choice,
  DRILL_FAMILIES,
  type DrillQuestion,
  drawQuestion,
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
