import type { Faces } from "../maths/dice.ts";
import type { Slip } from "../table/log.ts";
import type { Player } from "../table/table.ts";
import { LESSONS, type LessonId, type Step } from "./lessons.ts";

export type NamedStep = Step & { readonly name: string };

export const stepsOf = (lesson: LessonId): NamedStep[] =>
  Object.entries(LESSONS[lesson]).map(([name, step]) => ({ ...step, name }));

export const scriptOf = (lesson: LessonId): Faces[] =>
  stepsOf(lesson).flatMap((step) => (step.type === "roll" ? [step.dice] : []));

/**
 * The index of the step that is due, or the number of steps once all are done. `read` is the last that was read.
 * It follows from the table, so a bet that is undone is asked for again.
 */
export function placeIn(steps: readonly Step[], throws: number, bets: Player["bets"], read: number): number {
  const rolls = steps.flatMap(({ type }, place) => (type === "roll" ? [place] : []));
  const lastRoll = rolls[throws - 1] ?? -1;
  function isDue(step: Step, place: number): boolean {
    if (place <= lastRoll) return false;
    if (step.type === "bet") return (bets[step.id] ?? 0) !== step.amount;
    return step.type === "roll" || place > read;
  }
  const due = steps.findIndex(isDue);
  return due < 0 ? steps.length : due;
}

/** Any chip on the lit spot makes the step's bet, and nothing else is taken, since the words tell of its receipt. */
export function steered(step: Step, { bets }: Slip): Slip | null {
  if (step.type !== "bet") return null;
  const asked = bets?.[step.id];
  return asked !== undefined && (asked === 0) === (step.amount === 0) ? { bets: { [step.id]: step.amount } } : null;
}
