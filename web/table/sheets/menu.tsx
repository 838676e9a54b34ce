import type { JSX } from "preact";
import { follows } from "../../../core/table/editions.ts";
import { SEATS } from "../../../core/table/limits.ts";
import { movesOpenTo } from "../../../core/table/moves.ts";
import { atTable, isFinished } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { CallsAloud } from "../../stage/calls-aloud.tsx";
import type { Pace } from "../../stage/pace.ts";
import { pace } from "../../stage/scene.ts";
import { soundOn } from "../../stage/sound.ts";
import { Button, Link } from "../../ui/controls/button.tsx";
import { Check } from "../../ui/controls/check.tsx";
import { LanguageSwitch } from "../../ui/controls/language-switch.tsx";
import { Segments } from "../../ui/controls/segments.tsx";
import { closeSheet, openSheet } from "../../ui/open-sheet.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { MoveSeat } from "./invite.tsx";
import { leaveOrAsk } from "./leave.tsx";
import { Proof } from "./proof.tsx";
import { NextMatch, rematcher } from "./room/next-match.tsx";
import { ManageRoom } from "./room/room.tsx";
import { ScoreSheet } from "./room/score.tsx";
import { loadRules } from "./rules.tsx";
import { AddComputer, AddPlayer, Rename } from "./seating.tsx";
import { Standings } from "./standings.tsx";

export const loadHistory = (): Promise<typeof import("../history/index.tsx")> => import("../history/index.tsx");

/** A label, what it does, and whether it is offered. */
type Row = [string, () => unknown, unknown];

/** With several seats on one phone these name the seat, and any other is a tap away in the standings. */
function seatRows(session: Session): Row[] {
  const t = words();
  const { table, game, reader } = session;
  const me = session.me.value;
  if (!me || isFinished(table)) return [];
  const name = isolated(me.name);
  const mayRebuy = movesOpenTo(game.rules, table, me, table.time).includes("rebuy");
  const hasRoom = atTable(table).length < SEATS;
  return [
    [
      reader.value ? t.rebuy : `${name}: ${t.rebuy}`,
      async () => (await session.move({ type: "rebuy" }, me)) && closeSheet(),
      mayRebuy,
    ],
    [
      reader.value ? t.sheets.rename.title : t.sheets.rename.named(name),
      () => openSheet(<Rename session={session} player={me} />),
      follows(table, "renaming"),
    ],
    [t.emptySeats.addPlayer, () => openSheet(<AddPlayer session={session} />), hasRoom],
    [t.emptySeats.addComputer, () => openSheet(<AddComputer session={session} />), hasRoom && session.maySeatComputer],
    [
      reader.value ? words().sheets.move.title : words().sheets.move.named(name),
      () => openSheet(<MoveSeat session={session} player={me} />),
      session.venue.isOnline,
    ],
    [
      reader.value ? words().sheets.leave.title : words().sheets.leave.named(name),
      () => openSheet(leaveOrAsk(session, me.id)),
      true,
    ],
  ];
}

export function Menu({ session }: { session: Session }): JSX.Element {
  const t = words().sheets;
  const { table, guided } = session;
  const rows: Row[] = [
    [t.standings.title, () => openSheet(<Standings session={session} />), !guided],
    [t.room.title, () => openSheet(<ScoreSheet session={session} />), table.room],
    [t.room.manage, () => openSheet(<ManageRoom session={session} />), session.venue.isOnline && session.ownerToken],
    [t.standings.change, () => openSheet(<NextMatch session={session} />), !table.rematch && rematcher(session)],
    [words().rules, () => openSheet(loadRules(session)), table.podium || table.rematch],
    [t.history.title, () => openSheet(loadHistory().then((module) => module.history(session))), true],
    [t.proof.title, () => openSheet(<Proof session={session} />), !guided],
    ...(guided ? [] : seatRows(session)),
  ];
  return (
    <Sheet title={words().menu}>
      <div class="menu">
        {rows.map(
          ([label, act, isOffered]) =>
            isOffered && (
              <Button key={label} look="row" onPress={act}>
                {label}
              </Button>
            ),
        )}
        <Link look="row" to="/">
          {words().home}
        </Link>
      </div>
      <Segments
        label={t.menu.pace}
        options={Object.entries(t.menu.paces) as [Pace, string][]}
        value={pace.value}
        onPick={(picked) => {
          pace.value = picked;
        }}
      />
      <LanguageSwitch />
      <Check label={t.menu.sound} on={soundOn} />
      <CallsAloud />
    </Sheet>
  );
}
