import type { Refusal, WordedRefusal } from "../refusal.ts";
import { refusals } from "./en/refusals.ts";
import { fill } from "./fill.ts";

/** Adds the English, unless the refusal came from a server with its own. */
export function worded(refusal: Refusal | WordedRefusal): WordedRefusal {
  if ("message" in refusal) return refusal;
  const { code, ...rest } = refusal;
  return { code, message: fill(refusals[rest.reason], rest.details), ...rest };
}
