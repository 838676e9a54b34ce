import type { JSX } from "preact";
import { isFinished } from "../../../core/table/table.ts";
import { CallsAloud } from "../../stage/calls-aloud.tsx";
import type { Pace } from "../../stage/pace.ts";
import { pace } from "../../stage/scene.ts";
import { soundOn } from "../../stage/sound.ts";
import { Link } from "../../ui/controls/button.tsx";
import { Check, Segments } from "../../ui/controls/field.tsx";
import { LanguageSwitch } from "../../ui/controls/language-switch.tsx";
import { openSheet, Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { buttonsFor } from "./parts.tsx";
import { Proof } from "./proof.tsx";
import { NextMatch, rematcher } from "./room/next-match.tsx";
import { ManageRoom } from "./room/room.tsx";
import { loadRules } from "./rules.tsx";
import { Standings } from "./standings.tsx";

export function Menu({ session }: { session: Session }): JSX.Element {
  const t = words().sheets;
  const { table, guided, me } = session;
  const buttons = buttonsFor([
    [t.standings.title, () => openSheet(<Standings session={session} />), true],
    [t.standings.change, () => openSheet(<NextMatch session={session} />), !table.rematch && rematcher(session)],
    [t.room.manage, () => openSheet(<ManageRoom session={session} />), session.venue.isOnline && session.ownerToken],
    // Once the match is over, the top bar has Result in the place of Rules.
    [words().rules, () => openSheet(loadRules(session)), table.podium || table.rematch],
    [t.proof.title, () => openSheet(<Proof session={session} />), !guided],
  ]);
  return (
    <Sheet title={words().menu}>
      <div class="menu">
        {buttons}
        <Link look="row" to="/">
          {words().home}
        </Link>
      </div>
      {me.value && !guided && !isFinished(table) && <p class="aside">{t.menu.seat}</p>}
      <Segments
        label={t.menu.pace}
        options={Object.entries(t.menu.paces) as [Pace, string][]}
        value={pace.value}
        onPick={(picked) => (pace.value = picked)}
      />
      <LanguageSwitch />
      <Check label={t.menu.sound} on={soundOn} />
      <CallsAloud />
    </Sheet>
  );
}
