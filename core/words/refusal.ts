import type { Reason, Refusal, WordedRefusal } from "../refusal.ts";
import { isolated } from "./call.ts";
import type { Words } from "./en/index.ts";
import { fill } from "./fill.ts";
import { count } from "./numbers.ts";

export type RefusalWords = Readonly<Record<Reason, string>>;

/** A refusal in the reader's language. A reason that a newer server has added is told in its English. */
export function refusalText(words: Words, refusal: Refusal | WordedRefusal): string {
  const { refusals } = words.sheets;
  const { reason, details } = refusal;
  if ("message" in refusal && !Object.hasOwn(refusals, reason)) return refusal.message;
  const printed = Object.entries(details).map(([key, value]) => [
    key,
    typeof value === "number" ? count(value) : isolated(value),
  ]);
  return fill(refusals[reason], { ...Object.fromEntries(printed), label: words.casino.bet(`${details.bet}`) });
}
