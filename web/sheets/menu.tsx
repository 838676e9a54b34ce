import type { JSX } from "preact";
import { movesOpenTo } from "../../core/table/moves.ts";
import { Check } from "../parts/check.tsx";
import { LanguageSwitch } from "../parts/language-switch.tsx";
import { closeSheet, openSheet } from "../parts/open-sheet.ts";
import { Segments } from "../parts/segments.tsx";
import { Sheet } from "../parts/sheet.tsx";
import type { Pace } from "../stage/pace.ts";
import { pace } from "../stage/scene.ts";
import { soundOn } from "../stage/sound.ts";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";
import { AddPlayer } from "./add-player.tsx";
import { MoveSeat } from "./invite.tsx";
import { Proof } from "./proof.tsx";
import { Standings } from "./standings.tsx";

export const loadHistory = (): Promise<typeof import("../history/index.tsx")> => import("../history/index.tsx");

export function Menu({ session }: { session: Session }): JSX.Element {
  const t = words().sheets;
  const { table } = session;
  const me = session.me.value;
  const mayRebuy = me && movesOpenTo(session.scene.game.rules, table, me, table.time).includes("rebuy");
  const rows: [string, () => unknown, unknown?][] = [
    [t.standings.title, () => openSheet(<Standings session={session} />), true],
    [t.history.title, () => openSheet(loadHistory().then((module) => module.history(session))), true],
    [t.proof.title, () => openSheet(<Proof session={session} />), true],
    [words().rebuy, async () => (await session.send("rebuy")) && closeSheet(), mayRebuy],
    [words().addPlayer, () => openSheet(<AddPlayer session={session} />), !table.fair],
    [t.move.title, () => openSheet(<MoveSeat session={session} />), me],
    [t.menu.leave, () => session.quit().then(closeSheet), me],
  ];
  return (
    <Sheet title={words().menu}>
      <div class="menu">
        {rows.map(
          ([label, act, offered]) =>
            offered && (
              <button key={label} type="button" class="row" onClick={act}>
                {label}
              </button>
            ),
        )}
        <a class="row" href="/">
          {words().home}
        </a>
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
    </Sheet>
  );
}
