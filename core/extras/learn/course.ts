// Where a learner stands, in the course and in a lesson.

import type { Faces } from "../../maths/dice.ts";
import { isWhole } from "../../maths/whole.ts";
import type { Beat } from "../../table/beats.ts";
import { eventsOf, type Slip } from "../../table/log.ts";
import type { Table } from "../../table/table.ts";
import { LESSON_IDS, LESSONS, type LessonId, type Task } from "./lessons.ts";

/** What a browser keeps of the lessons. This is a stored format: test/fixtures/alone holds it. */
export interface Course {
  readonly finished: readonly LessonId[];
}

export function readCourse(stored: unknown): Course {
  const { finished }: Record<string, unknown> = Object(stored);
  return { finished: LESSON_IDS.filter((lesson) => Array.isArray(finished) && finished.includes(lesson)) };
}

export const withFinished = ({ finished }: Course, lesson: LessonId): Course =>
  readCourse({ finished: [...finished, lesson] });

export const nextLesson = ({ finished }: Course): LessonId | undefined =>
  LESSON_IDS.find((lesson) => !finished.includes(lesson));

/** How far a lesson has been read. It names the lesson's table, so a lesson that is taken again starts afresh. */
interface Bookmark {
  readonly table: string;
  /** The learner has pressed Next on every task before this one. */
  readonly readUpTo: number;
}

/** This is a stored format too. A damaged bookmark is left out. */
export function readBookmarks(stored: unknown): Partial<Record<LessonId, Bookmark>> {
  const sound = LESSON_IDS.flatMap((lesson) => {
    const { table, readUpTo }: Record<string, unknown> = Object(Object(stored)[lesson]);
    return typeof table === "string" && isWhole(readUpTo) ? [[lesson, { table, readUpTo }]] : [];
  });
  return Object.fromEntries(sound);
}

export type NamedTask = Task & { readonly name: string };

export const tasksOf = (lesson: LessonId): NamedTask[] =>
  Object.entries(LESSONS[lesson]).map(([name, task]) => ({ ...task, name }));

export const scriptOf = (lesson: LessonId): Faces[] =>
  tasksOf(lesson).flatMap((task) => (task.type === "roll" ? [task.dice] : []));

/** The place of the first task after the table's last throw. */
function firstSinceThrow(tasks: readonly Task[], { throws }: Table): number {
  const afterRolls = tasks.flatMap(({ type }, place) => (type === "roll" ? [place + 1] : []));
  return afterRolls[throws - 1] ?? 0;
}

/**
 * How many tasks are behind the learner, who has pressed Next on all that come before `readUpTo`. A bet that is undone
 * is asked for again. After the last task the count goes on into the lesson's questions.
 */
export function tasksDone(tasks: readonly Task[], table: Table, readUpTo: number): number {
  const bets = table.players[0]?.bets ?? {};
  const isDone = (task: Task, place: number): boolean =>
    task.type === "bet" ? (bets[task.id] ?? 0) === task.amount : task.type === "read" && place < readUpTo;
  const first = firstSinceThrow(tasks, table);
  const due = tasks.findIndex((task, place) => place >= first && !isDone(task, place));
  return due >= 0 ? due : Math.max(tasks.length, readUpTo);
}

/** Release 1.2.0 kept no bookmark. It stored each Next in the log, as a change of the learner's Ready. */
export function readUpToIn12(tasks: readonly Task[], table: Table, past: readonly Beat[]): number {
  const sinceThrow = past.filter(({ before }) => before.throws === table.throws);
  const presses = sinceThrow.flatMap(({ events }) => eventsOf(events, "ready"));
  return presses.reduce((readUpTo) => {
    const from = Math.max(readUpTo, firstSinceThrow(tasks, table));
    const read = tasks.findIndex(({ type }, place) => place >= from && type === "read");
    return (read >= 0 ? read : Math.max(from, tasks.length)) + 1;
  }, 0);
}

/** Any chip on the lit spot makes the task's bet. No other bet is taken, since the lesson quotes the receipts. */
export function steered(task: Task, { bets }: Slip): Slip | null {
  if (task.type !== "bet") return null;
  const asked = bets?.[task.id];
  return asked !== undefined && (asked === 0) === (task.amount === 0) ? { bets: { [task.id]: task.amount } } : null;
}
