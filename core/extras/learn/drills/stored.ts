import * as z from "zod/mini";
import type { Drill } from "./drill.ts";
import { DRILL_FAMILIES, winOf } from "./questions.ts";

const whole = z.int().check(z.gte(0));
const face = z.int().check(z.gte(1), z.lte(6));

const question = z
  .object({ id: z.string(), stake: whole, point: whole, dice: z.tuple([face, face]) })
  .check(z.refine((each) => winOf(each) !== undefined));

const drill = z.object({
  families: z.array(z.enum(DRILL_FAMILIES)),
  min: whole,
  questions: z.array(question).check(z.minLength(1)),
  answers: z.array(z.object({ amount: whole, ms: whole })),
  isExplaining: z.boolean(),
  toBeat: z.optional(whole),
});

/** Null when there is no drill, or it is damaged. */
export const readDrill = (stored: unknown): Drill | null => drill.safeParse(stored).data ?? null;
