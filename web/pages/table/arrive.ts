import { readTable, TableClient } from "../../../core/client/client.ts";
import { httpTransport } from "../../../core/client/http.ts";
import { resending } from "../../../core/client/resend.ts";
import type { Transport } from "../../../core/client/transport.ts";
import { tablePath } from "../../../core/protocol/addresses.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import type { Table } from "../../../core/table/table.ts";
import { loadGame } from "../../games/index.ts";
import { Session } from "../../table/session.ts";
import { SERVER } from "../../table/venue.ts";
import { sayRefusal } from "../../ui/toast.tsx";
import { earlierSeats, noteVisit } from "../../visits.ts";
import { takeSent } from "./sent.ts";

/** Starts from just before the last throw, so that its dice and words are there to be read after a reload. */
export async function arrive(id: string): Promise<Session | Refusal> {
  const transport = httpTransport(location.origin, id);
  const table = takeSent(id) ?? (await readTable(transport, "last-throw"));
  if (isRefusal(table)) return table;

  const carried = [...earlierSeats(table).keys()].map((token) => claim(transport, table, token));
  const [game, linked, ...claims] = await Promise.all([
    loadGame(table.game),
    claimLinkedSeat(transport, table),
    ...carried,
  ]);
  // Going on without a seat that is waiting here would make the player take a second one.
  const failure = claims.find((refusal) => refusal?.code === "unavailable");
  if (failure) return failure;

  const session = new Session(game, new TableClient(transport, game.rules, table), SERVER);
  await session.arrive();
  if (linked) sayRefusal(linked);
  return session;
}

/** A seat link that is opened in this very tab changes only what follows the #. It may have come while the table loaded. */
export function watchSeatLinks(session: Session): () => void {
  async function take(): Promise<void> {
    const refusal = await claimLinkedSeat(session.client.transport, session.client.table);
    if (refusal) sayRefusal(refusal);
    session.recallSeats();
  }
  if (location.hash) void take();
  addEventListener("hashchange", take);
  return () => removeEventListener("hashchange", take);
}

/** Keeps the seat that the address holds, if it holds one, and leaves the address fit to be shared. */
async function claimLinkedSeat(transport: Transport, table: Table): Promise<Refusal | undefined> {
  const { hash } = location;
  const linked = new URLSearchParams(hash.slice(1)).get("seat");
  // A link that was pasted into a sentence may have brought its full stop along.
  const refusal =
    linked === null ? undefined : await claim(transport, table, /^[\w.~-]*[\w~-]/.exec(linked)?.[0] ?? "-");
  const isTaken = linked !== null && location.hash === hash && refusal?.code !== "unavailable";
  history.replaceState(history.state, "", tablePath(table.id) + location.search + (isTaken ? "" : location.hash));
  return refusal;
}

async function claim(transport: Transport, table: Table, token: string): Promise<Refusal | undefined> {
  const reply = await resending(() => transport.turn(token));
  if (isRefusal(reply)) return reply;
  if (reply.playerId) noteVisit(table, { id: reply.playerId, token });
}
