import { type Choice, drawQuestion, type Question, type Random, resultOf } from "./questions.ts";

export const DRILL_LENGTH = 10;

/** The questions that come between a miss and its return, while there are so many left. */
const GAP = 3;

/** A drill ends when every question has been answered rightly. */
export interface Drill {
  /** The first is the one that is being asked. */
  readonly left: readonly Question[];
  /** Each question that has been missed, once. */
  readonly missed: readonly Question[];
  /** The time taken over answers, right or wrong. */
  readonly ms: number;
}

/** A family with few bets can run out of new questions, and then one is repeated. */
const TRIES = 20;

export function drawDrill({ families, min }: Choice, random: Random): Drill {
  const first = Math.floor(random() * families.length);
  const left: Question[] = [];
  const isAsked = ({ id, stake }: Question): boolean => left.some((each) => each.id === id && each.stake === stake);
  // The families take turns, so that two drills of one choice are about as hard, and their times compare.
  const turns = Array.from({ length: DRILL_LENGTH }, (_, turn) => families[(first + turn) % families.length] ?? []);
  for (const family of turns.flat()) {
    let question = drawQuestion(family, min, random);
    for (let tries = 1; tries < TRIES && isAsked(question); tries++) question = drawQuestion(family, min, random);
    left.push(question);
  }
  return { left, missed: [], ms: 0 };
}

export const isRight = (question: Question, answer: number): boolean => answer === resultOf(question).net;

export function answered(drill: Drill, answer: number, took: number): Drill {
  const [question, ...rest] = drill.left;
  if (!question) return drill;
  const ms = drill.ms + took;
  if (isRight(question, answer)) return { ...drill, left: rest, ms };
  return { left: rest.toSpliced(GAP, 0, question), missed: [...new Set([...drill.missed, question])], ms };
}
