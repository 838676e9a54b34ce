import type { LessonId } from "../../core/learn/lessons.ts";

export const LEARN_PATH = "/learn";
export const OWN_TABLE_PATH = "/learn/own";

export const lessonPath = (lesson: LessonId): string => `${LEARN_PATH}/${lesson}`;
