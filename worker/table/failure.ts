import { type Refusal, STATUS_OF } from "../rules/refusal.ts";
import { refuseRequest } from "../rules/request-reasons.ts";

export function refusalResponse(error: Refusal): Response {
  const headers = error.code === "too-fast" ? { "retry-after": `${error.details.seconds}` } : {};
  return Response.json({ error }, { status: STATUS_OF[error.code], headers });
}

/** Logs an unexpected error, and says what the player is told in its place. No request data is logged. */
export function explainFailure(error: unknown, table: string | null): Refusal {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  console.error(JSON.stringify({ event: "failure", table, message, stack }));
  // The platform marks these by their words alone.
  if (/free tier|quota/i.test(message)) return refuseRequest("quotaSpent");
  const marked = error instanceof Error && ("retryable" in error || "overloaded" in error);
  return refuseRequest(marked || /SQLITE_|storage/i.test(message) ? "unavailable" : "internal");
}
