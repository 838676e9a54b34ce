import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IDLE_DAYS } from "../../core/table/limits.ts";
import { playerOf } from "../../core/table/table.ts";
import { Message } from "../parts/message.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { forget } from "../visits.ts";
import { words } from "../words/index.ts";
import { arrive } from "./arrive.ts";
import { Room } from "./room.tsx";
import { Session } from "./session.ts";

/** Everything that a table's address can show. */
export function TablePage({ id }: { id: string }): JSX.Element {
  const session = useLoaded(() => arrive(id));
  if (session === undefined) return <Message title={words().loading} />;
  if (session === null) return <Reload title={words().notLoaded} />;
  const ended = session instanceof Session ? session.feed.ended.value : session;
  if (ended === "gone") return <NoTable id={id} />;
  if (ended === "outdated") return <Reload title={words().outdated} />;
  if (!(session instanceof Session)) return <Reload title={ended?.trouble ?? ""} />;
  return session.farewell.value ? <Goodbye session={session} /> : <Room session={session} />;
}

export function NoTable({ id }: { id?: string }): JSX.Element {
  useEffect(() => (id ? forget(id) : undefined), [id]);
  return (
    <Message title={words().noTable} text={words().noTableWhy(IDLE_DAYS)}>
      <a class="action" href="/">
        {words().openTable}
      </a>
    </Message>
  );
}

function Reload({ title }: { title: string }): JSX.Element {
  return (
    <Message title={title}>
      <button type="button" class="action" onClick={() => location.reload()}>
        {words().reload}
      </button>
    </Message>
  );
}

function Goodbye({ session }: { session: Session }): JSX.Element | null {
  const player = playerOf(session.feed.head, session.farewell.value);
  if (!player) return null;
  const net = session.scene.game.rules.usesChips ? player.net : null;
  return (
    <Message title={words().goodbye(player.name)} text={words().tally(player.wins, player.losses, net)}>
      <a class="action" href="/">
        {words().home}
      </a>
      <a class="plain" href={`/t/${session.id}`}>
        {words().backToTable}
      </a>
    </Message>
  );
}
