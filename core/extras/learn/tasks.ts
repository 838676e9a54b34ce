// Where a learner stands in a lesson. It all follows from the lesson's table and its log.
import type { Faces } from "../../maths/dice.ts";
import type { Beat } from "../../table/beats.ts";
import { eventsOf, type Slip } from "../../table/log.ts";
import type { Table } from "../../table/table.ts";
import { LESSONS, type LessonId, type Task } from "./lessons.ts";

export type NamedTask = Task & { readonly name: string };

export const tasksOf = (lesson: LessonId): NamedTask[] =>
  Object.entries(LESSONS[lesson]).map(([name, task]) => ({ ...task, name }));

export const scriptOf = (lesson: LessonId): Faces[] =>
  tasksOf(lesson).flatMap((task) => (task.type === "roll" ? [task.dice] : []));

/** Going on from something read or answered is a change of the learner's Ready, so that the log holds it too. */
export const goingOn = ({ players: [learner] }: Table): Slip => ({ ready: !learner?.ready });

/**
 * How many tasks are behind the learner. A bet that is undone is asked for again.
 * Once they are all done, it goes on counting each time that the learner goes on, for the questions.
 */
export function tasksDone(tasks: readonly Task[], table: Table, past: readonly Beat[]): number {
  const rolls = tasks.flatMap(({ type }, place) => (type === "roll" ? [place] : []));
  const bets = table.players[0]?.bets ?? {};
  const sinceThrow = past.filter((beat) => beat.before.throws === table.throws);
  let readings = sinceThrow.flatMap(({ events }) => eventsOf(events, "ready")).length;
  for (const [place, task] of tasks.entries()) {
    if (place <= (rolls[table.throws - 1] ?? -1)) continue;
    if (task.type === "read" && readings > 0) readings--;
    else if (task.type !== "bet" || (bets[task.id] ?? 0) !== task.amount) return place;
  }
  return tasks.length + readings;
}

/** Any chip on the lit spot makes the task's bet, and nothing else is taken, since the words tell of its receipt. */
export function steered(task: Task, { bets }: Slip): Slip | null {
  if (task.type !== "bet") return null;
  const asked = bets?.[task.id];
  return asked !== undefined && (asked === 0) === (task.amount === 0) ? { bets: { [task.id]: task.amount } } : null;
}
