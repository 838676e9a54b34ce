import { PROTOCOL, type TableReply, type TurnReply, tableIn } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/protocol/refusal.ts";
import type { Table } from "../../core/table/table.ts";
import { refusalText } from "../../core/words/refusal.ts";
import { loadGame, loadGuide } from "../games/index.ts";
import { ask } from "../net/api.ts";
import { sayRefusal } from "../parts/toast.tsx";
import { go } from "../route.ts";
import { keepSeat } from "../visits.ts";
import { words } from "../words/index.ts";
import { Session } from "./session.ts";

/** Starts from just before the last throw, so that its dice and words are there to be read after a reload. */
export async function arrive(id: string): Promise<Session | { trouble: string } | "gone" | "outdated"> {
  const reply = await ask<TableReply>(`/${id}?at=last-throw`);
  if (isRefusal(reply)) return reply.code === "not-found" ? "gone" : { trouble: refusalText(words(), reply) };
  if (reply.table.protocol !== PROTOCOL) return "outdated";
  const table = tableIn(reply.table);

  const moved = new URLSearchParams(location.hash.slice(1)).get("seat");
  const [game, refusal] = await Promise.all([loadGame(table.game), moved && claim(id, table, moved)]);
  // This takes a private link's token, and whatever a chat added, out of the address that might be shared next.
  history.replaceState(null, "", `/t/${id}${location.search}`);
  const session = new Session(game, () => loadGuide(table.game), table);
  await session.feed.readLog();
  if (refusal) sayRefusal(refusal);
  return session;
}

/** Keeps the seat that a token has at table `id`. */
async function claim(id: string, { game }: Table, text: string): Promise<Refusal | undefined> {
  // A link that was pasted into a sentence may have brought its full stop along.
  const token = /^[\w.~-]*[\w~-]/.exec(text)?.[0] ?? "-";
  const reply = await ask<TurnReply>(`/${id}/turn`, { token });
  if (isRefusal(reply)) return reply;
  if (reply.playerId) keepSeat(id, game, reply.playerId, token);
}

export async function followRematch(session: Session): Promise<void> {
  const { rematch } = session.table;
  if (!rematch) return;
  const claims = Object.values(session.tokens.value).map((token) => claim(rematch, session.table, token));
  // Going on without a seat that is waiting there would make the player take a second one.
  const failure = (await Promise.all(claims)).find((refusal) => refusal?.code === "unavailable");
  if (failure) sayRefusal(failure);
  else go(`/t/${rematch}`, "replaceState");
}
