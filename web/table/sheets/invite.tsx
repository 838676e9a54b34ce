import "./invite.css";
import type { JSX } from "preact";
import { invitePathOf, tablePath } from "../../../core/protocol/addresses.ts";
import type { Player } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { linkTo } from "../../route.ts";
import { Copyable } from "../../ui/copy.tsx";
import { useLoaded } from "../../ui/hooks/use-loaded.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

export function Invite({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.invite;
  const { room } = session.table;
  const url = linkTo(invitePathOf(session.table));
  const text = t.text(words().games[session.table.game].name);
  return (
    <Sheet title={t.title}>
      <p>{room ? (room.locked ? t.lockedIntro : t.roomIntro) : t.intro}</p>
      <Copyable text={url} label={t.link} action={t.copy} share={{ text, url }} />
      <QrCode text={url} />
    </Sheet>
  );
}

export function MoveSeat({ session, player }: { session: Session; player: Player }): JSX.Element {
  const t = words().sheets;
  // A browser never sends what follows the # to a server.
  const url = `${linkTo(tablePath(session.table.id))}#seat=${session.seats.tokens.value[player.id]}`;
  return (
    <Sheet title={session.reader.value ? t.move.title : t.move.named(isolated(player.name))}>
      <p>{t.move.intro}</p>
      <p class="aside">{t.move.keep}</p>
      <Copyable text={url} label={t.invite.link} action={t.invite.copy} />
      <QrCode text={url} />
    </Sheet>
  );
}

export function QrCode({ text }: { text: string }): JSX.Element {
  const code = useLoaded(async () => (await import("uqr")).encode(text, { border: 3 }), text);
  const squares = code?.data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code?.size ?? 1} ${code?.size ?? 1}`}
      role="img"
      aria-label={words().sheets.invite.code}
    >
      <path d={squares?.join("")} />
    </svg>
  );
}
