import { isRefusal, type Refusal } from "../refusal.ts";

const PAUSES_MS = [400, 1200, 2400];

const isPassing = (reply: unknown): boolean =>
  isRefusal(reply) && (reply.reason === "unreachable" || reply.reason === "seatTooFast");

/** Asks again when no reply comes. That is safe: a move carries its serial, and a seat is asked for by token. */
export async function resending<Reply>(ask: () => Promise<Reply | Refusal>): Promise<Reply | Refusal> {
  let reply = await ask();
  for (const pause of PAUSES_MS) {
    if (!isPassing(reply)) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    reply = await ask();
  }
  return reply;
}
