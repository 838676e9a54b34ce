import type { JSX } from "preact";
import { isOwner, mayRemove } from "../../../core/table/seats.ts";
import { isFinished, type Player } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { Button, Buttons } from "../../ui/controls/button.tsx";
import { closeSheet, openSheet } from "../../ui/open-sheet.ts";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { MoveSeat } from "./invite.tsx";
import { leaveOrAsk } from "./leave.tsx";
import { changeRoom } from "./room/room.tsx";
import { Rename } from "./seating.tsx";

/** What this browser may do about one player, if anything. Its only seat has the menu for that. */
export function playerActions(session: Session, player: Player): JSX.Element | null {
  const t = words().sheets;
  const { table, mine, reader, live } = session;
  const by = session.leader();
  const name = isolated(player.name);
  if (!by || isFinished(table) || player.id === reader.value) return null;
  if (mine.value.includes(player)) {
    return (
      <Buttons>
        <Button onPress={() => openSheet(<Rename session={session} player={player} />)}>{t.rename.named(name)}</Button>
        {session.venue.isOnline && (
          <Button onPress={() => openSheet(<MoveSeat session={session} player={player} />)}>
            {t.move.named(name)}
          </Button>
        )}
        <Button onPress={() => openSheet(leaveOrAsk(session, player.id))}>{t.leave.named(name)}</Button>
      </Buttons>
    );
  }

  const remove = async (): Promise<unknown> =>
    (await session.move({ type: "remove", player: player.id }, by)) && closeSheet();
  // The lock comes first, or they could sit down afresh in between.
  const banAndLock = async (): Promise<unknown> =>
    (await changeRoom(session, { locked: true })) &&
    (await session.move({ type: "remove", player: player.id, ban: true }, by)) &&
    closeSheet();
  const isRemovable =
    player.status !== "left" && !isOwner(table, player.id) && mayRemove(table, by.id, player.id, live.now.value);
  const isBannable = session.venue.isOnline && isOwner(table, by.id) && !player.computer && !player.banned;
  if (!isRemovable && !isBannable) return null;
  return (
    <>
      <p class="aside">{isBannable ? t.standings.removeOrBan(name) : t.standings.removeOnly(name)}</p>
      <Buttons>
        {isRemovable && (
          <Button label={t.standings.removeName(name)} onPress={remove}>
            {t.standings.remove}
          </Button>
        )}
        {isBannable && <Button onPress={banAndLock}>{t.standings.banAndLock}</Button>}
      </Buttons>
    </>
  );
}
