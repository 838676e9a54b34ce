import type { JSX } from "preact";
import { invitePathOf } from "../../../core/protocol/addresses.ts";
import { SEATS } from "../../../core/table/limits.ts";
import { atTable, isFinished, TEMPERS, type Temper } from "../../../core/table/table.ts";
import { linkTo } from "../../route.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Icon } from "../../ui/icon.tsx";
import { closeSheet, openSheet, Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import { sitOrAsk } from "../is-this-you.tsx";
import type { Session } from "../session.ts";
import { buttonsFor, NameForm, QrCode } from "./parts.tsx";

/** Every way to get company: the link, another player on this phone, or a computer. */
export function Invite({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.invite;
  const { emptySeats, games } = words();
  const { table, venue } = session;
  const url = linkTo(invitePathOf(table));
  const mayAdd = session.me.value && !isFinished(table) && atTable(table).length < SEATS;
  const ways = buttonsFor([
    [emptySeats.addPlayer, () => openSheet(<AddPlayer session={session} />), mayAdd],
    [emptySeats.addComputer, () => openSheet(<AddComputer session={session} />), mayAdd && session.maySeatComputer],
  ]);
  return (
    <Sheet title={t.title}>
      {venue.isOnline && (
        <>
          <p>{table.room ? (table.room.locked ? t.lockedIntro : t.roomIntro) : t.intro}</p>
          <Copyable text={url} label={t.link} action={t.copy} share={{ text: t.text(games[table.game].name), url }} />
        </>
      )}
      {!venue.isOnline && <p>{t.onThisPhone(SEATS)}</p>}
      <div>{ways}</div>
      {venue.isOnline && <QrCode text={url} />}
    </Sheet>
  );
}

export function AddPlayer({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.add;
  return (
    <Sheet title={words().emptySeats.addPlayer}>
      <p>{t.intro}</p>
      <NameForm label={t.name} action={t.add} onName={(name) => sitOrAsk(session, name)} />
    </Sheet>
  );
}

export function AddComputer({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.computers;
  const add = async (temper: Temper): Promise<unknown> =>
    (await session.move({ type: "computer", temper }, session.leader())) && closeSheet();
  return (
    <Sheet title={words().emptySeats.addComputer}>
      <p>{t.intro}</p>
      <div>
        {TEMPERS.map((temper) => (
          <Button key={temper} look="row" changes onPress={() => add(temper)}>
            <Icon name="computer" />
            <span>
              <b>{t.tempers[temper].name}</b> <small>{t.tempers[temper].line}</small>
            </span>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
