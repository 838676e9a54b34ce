import "./noticeboard.css";
import type { JSX } from "preact";
import { invitePathOf } from "../../../../core/protocol/addresses.ts";
import { linkTo } from "../../../route.ts";
import { CallsAloud } from "../../../stage/calls-aloud.tsx";
import { words } from "../../../words/index.ts";
import type { Session } from "../../session.ts";
import { QrCode } from "../parts.tsx";
import { RoomScore } from "./score.tsx";

/** Beside the table on a wide screen that only watches, so that a television can host. */
export function Noticeboard({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.invite;
  const { room } = session.table;
  const url = linkTo(invitePathOf(session.table));
  return (
    <aside class="noticeboard" aria-label={t.title}>
      <h2>
        <bdi>{room?.name ?? t.title}</bdi>
      </h2>
      <QrCode text={url} />
      <p>{room?.locked ? t.scanToWatch : t.scanToPlay}</p>
      <small>{url.replace(/^https?:\/\//, "")}</small>
      <CallsAloud />
      {room && <RoomScore session={session} least={1} />}
    </aside>
  );
}
