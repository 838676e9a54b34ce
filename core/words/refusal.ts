import type { Refusal } from "../protocol/refusal.ts";
import { isolated } from "./call.ts";
import type { Words } from "./en/index.ts";
import { fill } from "./fill.ts";
import { count } from "./numbers.ts";

/** A refusal in the reader's language. A reason that a newer server has added is told in its English. */
export function refusalText(words: Words, { reason, details, message }: Refusal): string {
  if (!Object.hasOwn(words.refusals, reason)) return message;
  const printed = Object.entries(details).map(([key, value]) => [
    key,
    typeof value === "number" ? count(value) : isolated(value),
  ]);
  return fill(words.refusals[reason], { ...Object.fromEntries(printed), label: words.casino.bet(`${details.bet}`) });
}
