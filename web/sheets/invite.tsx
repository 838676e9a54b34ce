import type { JSX } from "preact";
import { Sheet } from "../parts/sheet.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { linkTo } from "../route.ts";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";
import { Copyable } from "./copy.tsx";

export function Invite({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.invite;
  const url = linkTo(session.id);
  const text = t.text(words().games[session.table.game].name);
  return (
    <Sheet title={t.title}>
      <p>{t.intro}</p>
      <Copyable text={url} label={t.link} action={t.copy} share={{ text, url }} />
      <QrCode text={url} />
    </Sheet>
  );
}

export function MoveSeat({ session }: { session: Session }): JSX.Element {
  const t = words().sheets;
  // A browser never sends what follows the # to a server.
  const url = `${linkTo(session.id)}#seat=${session.tokens.value[session.me.value?.id ?? ""]}`;
  return (
    <Sheet title={t.move.title}>
      <p>{t.move.intro}</p>
      <Copyable text={url} label={t.invite.link} action={t.invite.copy} />
      <QrCode text={url} />
    </Sheet>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const code = useLoaded(async () => (await import("uqr")).encode(text, { border: 3 }));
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
