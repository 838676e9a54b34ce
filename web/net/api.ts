import type { SeatReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/protocol/refusal.ts";
import type { GameId } from "../../core/table/table.ts";
import { keepSeat, visit } from "../visits.ts";

const PATIENCE_MS = 5000;
const RETRY_AFTER_MS = [400, 1200, 2400];

/** Stands in for a reply that never came. */
export const UNREACHABLE: Refusal = { code: "unavailable", reason: "unreachable", message: "", details: {} };

export interface Asking {
  readonly method?: string;
  readonly body?: unknown;
  readonly token?: string | undefined;
}

export async function askOnce<Reply>(
  path: string,
  { method = "GET", body, token }: Asking = {},
): Promise<Reply | Refusal> {
  try {
    const response = await fetch(`/api/tables${path}`, {
      method,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const reply: Reply & { error?: Refusal } = await response.json();
    return response.ok ? reply : (reply.error ?? UNREACHABLE);
  } catch {
    return UNREACHABLE;
  }
}

/** Sends the same request again when no reply comes, which the API makes safe. */
export async function ask<Reply>(path: string, asking?: Asking, onResend?: () => void): Promise<Reply | Refusal> {
  for (const delay of RETRY_AFTER_MS) {
    const reply = await askOnce<Reply>(path, asking);
    if (reply !== UNREACHABLE) return reply;
    await new Promise((resolve) => setTimeout(resolve, delay));
    onResend?.();
  }
  return askOnce(path, asking);
}

/** Sits down with this token, or with the browser's spare one, and keeps the seat. */
export async function takeSeat(id: string, game: GameId, name: string, known?: string): Promise<SeatReply | Refusal> {
  const token = known ?? visit(id, game).spare;
  const reply = await ask<SeatReply>(`/${id}/players`, { method: "POST", body: { name, token } });
  if (!isRefusal(reply)) keepSeat(id, game, reply.playerId, token);
  return reply;
}
