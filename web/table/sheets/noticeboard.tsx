import type { JSX } from "preact";
import { invitePathOf } from "../../../core/protocol/addresses.ts";
import { hasSeatForNewcomer } from "../../../core/table/seats.ts";
import { linkTo } from "../../route.ts";
import { CallsAloud } from "../../stage/calls-aloud.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { QrCode } from "./parts.tsx";
import { RoomScore } from "./room/score.tsx";

/** What stands beside the table on a wide screen that only watches. */
export function Noticeboard({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.invite;
  const { table } = session;
  return (
    <>
      <h2>
        <bdi>{table.room?.name ?? t.title}</bdi>
      </h2>
      {hasSeatForNewcomer(table) && (
        <>
          <QrCode text={linkTo(invitePathOf(table))} />
          <p>{table.room?.locked ? t.scanToWatch : t.scanToPlay}</p>
        </>
      )}
      <CallsAloud />
      {table.room && <RoomScore session={session} least={1} />}
    </>
  );
}
