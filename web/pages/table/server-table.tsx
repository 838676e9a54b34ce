// What the link of a table or a room on the server leads to.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readTable, TableClient } from "../../../core/client/client.ts";
import { httpTransport } from "../../../core/client/http.ts";
import { resending } from "../../../core/client/transport.ts";
import { roomPath, tablePath } from "../../../core/protocol/addresses.ts";
import { TOKEN } from "../../../core/protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import { IDLE_DAYS } from "../../../core/table/limits.ts";
import { loadGame } from "../../games/index.ts";
import { go, hashChanges } from "../../route.ts";
import { Session } from "../../table/session.ts";
import { SERVER } from "../../table/venue.ts";
import { Link } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Message, Reload } from "../../ui/message.tsx";
import { sayRefusal } from "../../ui/toast.tsx";
import { forgetRoom, forgetTable, visitTo } from "../../visits.ts";
import { explain, words } from "../../words/index.ts";
import { sentFor, takeSent } from "./sent.ts";
import { TablePage } from "./table-page.tsx";

export function ServerTable({ id }: { id: string }): JSX.Element {
  return <TablePage arrive={() => arrive(id)} watch={watchAddress} missing={<Missing id={id} />} />;
}

/** Starts from just before the last throw, so that its dice and words are there to be read after a reload. */
async function arrive(id: string): Promise<Session | Refusal> {
  const transport = httpTransport(location.origin, id);
  const sent = takeSent(id);
  const table = sent?.table ?? (await readTable(transport, "last-throw"));
  if (isRefusal(table)) return table;
  const game = await loadGame(table.game);
  const session = new Session(game, new TableClient(transport, game.rules, table), SERVER);
  // Whoever has just opened the room holds their seat, and has missed nothing.
  if (sent?.isJustOpened) return session;
  // Going on without a seat that is waiting here would make the player take a second one.
  const failure = await session.arrive(linkedTokens());
  if (failure) session.close();
  return failure ?? session;
}

/** The token of a link from Move my seat. One that was pasted into a sentence may have brought a full stop along. */
function linkedTokens(): string[] {
  const [token = ""] = /^[\w.~-]*[\w~-]/.exec(new URLSearchParams(location.hash.slice(1)).get("seat") ?? "") ?? [];
  return TOKEN.test(token) ? [token] : [];
}

/** Takes any seat that the address holds, now or later in this tab, and leaves the address fit to be shared. */
function watchAddress({ seats, client }: Session): () => void {
  let isShown = true;
  async function take(): Promise<void> {
    const { hash } = location;
    const [tokens, hasSeat] = [linkedTokens(), new URLSearchParams(hash.slice(1)).has("seat")];
    const isKnown = (): boolean => seats.known.peek().seats.some(({ token }) => tokens.includes(token));
    const failure = hasSeat && !isKnown() && (await seats.recognise(tokens));
    if (!isShown || location.hash !== hash) return;
    if (hasSeat && !isKnown()) sayRefusal(failure || refuse("badToken"));
    const kept = hasSeat && !failure ? "" : hash;
    history.replaceState(history.state, "", tablePath(client.table.id) + location.search + kept);
  }
  const stop = hashChanges.subscribe(take);
  return () => {
    isShown = false;
    stop();
  };
}

/** A room outlives its old tables, so only the room can say whether it has gone too. */
function Missing({ id }: { id: string }): JSX.Element | null {
  const [visit] = useState(() => visitTo(id));
  useEffect(() => (visit?.room ? go(roomPath(visit.room.id), "replaceState") : forgetTable(id)), [id]);
  return visit?.room ? null : <NoTable />;
}

/** A room's link, which leads to the table that is in play. */
export function RoomPage({ id }: { id: string }): JSX.Element {
  const room = useLoaded(async () => sentFor(id) ?? resending(() => SERVER.readRoom(id)));
  // An effect does not run once the page has gone, so Back during the wait is not overruled.
  useEffect(() => {
    if (room && !isRefusal(room)) go(tablePath(room.table) + location.hash, "replaceState");
    else if (room?.code === "not-found") void forgetRoom(id);
  }, [room]);
  if (!isRefusal(room)) return <Message title={words().loading} />;
  return room.code === "not-found" ? <NoTable /> : <Reload title={explain(room)} />;
}

/** The server keeps no trace of what it deletes, so one message has to be true of every cause. */
export function NoTable(): JSX.Element {
  const t = words();
  return (
    <Message title={t.noTable} text={t.noTableWhy(IDLE_DAYS)}>
      <Link look="action" to="/">
        {t.openTable}
      </Link>
    </Message>
  );
}
