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

/** The first that has not been finished. */
export const nextLesson = ({ finished }: Course): LessonId | undefined =>
  LESSON_IDS.find((lesson) => !finished.includes(lesson));
