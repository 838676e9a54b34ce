import { type Choice, type DrillQuestion, drawQuestion, type Random, resultOf } from "./questions.ts";

export const DRILL_LENGTH = 10;

/** The questions that come between a miss and its return, while there are so many left. */
const GAP = 3;

export interface Answer {
  readonly amount: number;
  /** The time taken over it. */
  readonly ms: number;
}

/** All that has happened in a drill. This is a stored format: test/fixtures/alone holds it. */
export interface Drill extends Choice {
  readonly questions: readonly DrillQuestion[];
  readonly answers: readonly Answer[];
  /** The last answer was a miss, and its explanation is still open. */
  readonly isExplaining: boolean;
  /** The best time at this choice when the drill began. */
  readonly toBeat?: number | undefined;
}

/** A family with few bets can run out of new questions, and then one is repeated. */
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
export interface Marking {
  /** The first is the next to be asked. */
  readonly left: readonly DrillQuestion[];
  /** Each question that has been missed, once. */
  readonly missed: readonly DrillQuestion[];
  readonly ms: number;
  readonly last?: { readonly question: DrillQuestion; readonly amount: number };
}

function marked(marking: Marking, { amount, ms }: Answer): Marking {
  const [question, ...rest] = marking.left;
  if (!question) return marking;
  const after = { ...marking, left: rest, ms: marking.ms + ms, last: { question, amount } };
  if (isRight(question, amount)) return after;
  return { ...after, left: rest.toSpliced(GAP, 0, question), missed: [...new Set([...marking.missed, question])] };
}

export const markingOf = ({ questions, answers }: Drill): Marking =>
  answers.reduce(marked, { left: questions, missed: [], ms: 0 });

export function answered(drill: Drill, answer: Answer): Drill {
  const [question] = markingOf(drill).left;
  if (!question) return drill;
  return { ...drill, answers: [...drill.answers, answer], isExplaining: !isRight(question, answer.amount) };
}
