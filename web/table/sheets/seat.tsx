import type { JSX } from "preact";
import { tablePath } from "../../../core/protocol/addresses.ts";
import { follows } from "../../../core/table/editions.ts";
import { movesOpenTo } from "../../../core/table/moves.ts";
import { isOwner, mayRemove } from "../../../core/table/seats.ts";
import { isFinished, type Player, type PlayerId, playerOf } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { rememberName } from "../../name.ts";
import { linkTo } from "../../route.ts";
import { Copyable } from "../../ui/copy.tsx";
import { Confirm, closeSheet, openSheet, Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { buttonsFor, NameForm, QrCode, type Row } from "./parts.tsx";
import { changeRoom } from "./room/room.tsx";

interface Props {
  readonly session: Session;
  readonly player: Player;
}

/** The sheet of what this browser may do about one player. Null if there is nothing. */
export function seatSheet(session: Session, id?: PlayerId): JSX.Element | null {
  const t = words().sheets.seat;
  const { table, guided, mine, venue, live } = session;
  const [player, by] = [playerOf(table, id), session.leader()];
  if (!player || !by || guided || isFinished(table)) return null;
  const name = isolated(player.name);
  if (mine.value.includes(player)) {
    return (
      <Sheet title={name}>
        <div>{buttonsFor(ownRows({ session, player }))}</div>
      </Sheet>
    );
  }

  const remove = async (ban = false): Promise<unknown> =>
    (await session.move({ type: "remove", player: player.id, ...(ban && { ban }) }, by)) && closeSheet();
  // The room is locked first, or the player could sit down afresh between the two steps.
  const banAndLock = async (): Promise<unknown> => (await changeRoom(session, { locked: true })) && remove(true);
  const isRemovable =
    player.status !== "left" && !isOwner(table, player.id) && mayRemove(table, by.id, player.id, live.now.value);
  const isBannable = venue.isOnline && isOwner(table, by.id) && !player.computer && !player.banned;
  const buttons = buttonsFor([
    [t.remove(name), () => remove(), isRemovable],
    [t.banAndLock, banAndLock, isBannable],
  ]);
  if (buttons.length === 0) return null;
  return (
    <Sheet title={name}>
      <p class="aside">{isBannable ? t.removeOrBan(name) : t.removeOnly(name)}</p>
      <div>{buttons}</div>
    </Sheet>
  );
}

function ownRows({ session, player }: Props): Row[] {
  const t = words().sheets;
  const { table, game, venue } = session;
  const rebuy = async (): Promise<unknown> => (await session.move({ type: "rebuy" }, player)) && closeSheet();
  return [
    [words().rebuy, rebuy, movesOpenTo(game.rules, table, player, table.time).includes("rebuy")],
    [t.rename.title, () => openSheet(<Rename session={session} player={player} />), follows(table, "renaming")],
    [t.move.title, () => openSheet(<MoveSeat session={session} player={player} />), venue.isOnline],
    [t.leave.title, () => openSheet(leaveOrAsk(session, player.id)), true],
  ];
}

function Rename({ session, player }: Props): JSX.Element {
  const t = words().sheets.rename;
  async function save(name: string): Promise<void> {
    if (!(await session.move({ type: "rename", name }, player))) return;
    if (session.reader.value) rememberName(name.trim());
    closeSheet();
  }
  return (
    <Sheet title={t.title}>
      <NameForm label={t.name} was={player.name} action={t.save} onName={save} />
    </Sheet>
  );
}

function MoveSeat({ session, player }: Props): JSX.Element {
  const t = words().sheets;
  // The token follows the #, which a browser never sends to a server.
  const url = `${linkTo(tablePath(session.table.id))}#seat=${session.seats.tokens.value[player.id]}`;
  return (
    <Sheet title={t.move.title}>
      <p>{t.move.intro}</p>
      <p class="aside">{t.move.keep}</p>
      <Copyable text={url} label={t.invite.link} action={t.invite.copy} />
      <QrCode text={url} />
    </Sheet>
  );
}

/** Leaves at once. It asks first if a bet or a game is still open, or if this phone holds several seats. */
export function leaveOrAsk(session: Session, id?: PlayerId): JSX.Element | null {
  const t = words().sheets.leave;
  const { table, game, reader } = session;
  const player = playerOf(table, id);
  if (!player) return null;
  const note = game.leavingNote(table, player);
  const leave = (): Promise<void> => session.leave(player);
  if (note || !reader.value) {
    const name = isolated(player.name);
    return <Confirm title={t.named(name)} text={note ?? t.kept(name)} yes={t.yes} onYes={leave} />;
  }
  void leave();
  return null;
}
