import { LESSON_TABLE } from "../../../core/extras/learn/lessons.ts";

/** Where the lessons lead: a plan for the Pass Line alone, which a small bankroll can bear. */
export const FIRST_PLAN = `/plan?chips=${LESSON_TABLE.chips}&min=${LESSON_TABLE.rules.min}&strategies=pass`;
