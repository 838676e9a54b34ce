import { isWhole } from "../../maths/whole.ts";
import { LESSON_IDS, type LessonId } from "./lessons.ts";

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
