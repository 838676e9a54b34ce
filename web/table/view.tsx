import "./view.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Announcer } from "../stage/caption.tsx";
import { words } from "../words/index.ts";
import { MatchNotice, Primer } from "./notices.tsx";
import { Seats } from "./players/seats.tsx";
import { startCues } from "./rail/cues.tsx";
import { Rail } from "./rail/rail.tsx";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  /** In place of the game's name. */
  readonly title?: string;
  /** Where the arrow of a table with no link leads. */
  readonly back?: string;
  /** In place of the seats. */
  readonly head?: ComponentChildren;
  /** In place of the game's own board. */
  readonly children?: ComponentChildren;
}

/** A whole table, filling the screen. It closes the session when it leaves the page. */
export function TableView({ session, title, back = "/", head, children }: Props): JSX.Element {
  const name = title ?? words().games[session.table.game].name;
  useEffect(() => () => session.close(), [session]);
  useEffect(() => startCues(session), [session]);
  const alarm = session.alarm.value;
  return (
    <div class="table" data-game={session.table.game}>
      <Rail session={session} title={name} back={back} />
      <main class="felt">
        <div class="alarms" role="alert">
          {alarm && <p class="alarm">{words().alarm(words().faults[alarm.fault], alarm.seq)}</p>}
          {session.live.status.value === "lost" && <p class="lost">{words().lost}</p>}
        </div>
        {head === undefined ? <Seats session={session} /> : head}
        {!session.guided && <MatchNotice session={session} />}
        {!session.guided && <Primer session={session} />}
        {children ?? <session.game.Board session={session} />}
        <Announcer scene={session.scene} />
      </main>
    </div>
  );
}
