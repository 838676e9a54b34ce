import { type Refusal, refuse, STATUS_OF } from "../../core/refusal.ts";
import { IDLE_DAYS } from "../../core/table/limits.ts";
import { worded } from "../../core/words/worded.ts";

export const noTable = (): Refusal => refuse("noTable", { days: IDLE_DAYS });

export const noRoom = (): Refusal => refuse("noRoom", { days: IDLE_DAYS });

export function refusalResponse(error: Refusal): Response {
  const headers = error.code === "too-fast" ? { "retry-after": `${error.details.seconds}` } : {};
  return Response.json({ error: worded(error) }, { status: STATUS_OF[error.code], headers });
}

/** The platform sets these marks on the errors that are its own doing. */
export function isMarked(error: unknown, mark: "retryable" | "overloaded"): boolean {
  return error instanceof Error && Reflect.get(error, mark) === true;
}

/** Logs an unexpected error, and says what the player is told in its place. No request data is logged. */
export function explainFailure(error: unknown, table: string | null): Refusal {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  console.error(JSON.stringify({ event: "failure", table, message, stack }));
  // A spent quota, a failed disk and an object that a deploy has not yet reached are known by their words alone.
  if (/free tier|quota/i.test(message)) return refuse("quotaSpent");
  const passing =
    isMarked(error, "retryable") ||
    isMarked(error, "overloaded") ||
    /SQLITE_|storage|does not implement/i.test(message);
  return refuse(passing ? "unavailable" : "internal");
}
