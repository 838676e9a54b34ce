import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Button } from "../../../ui/controls/button.tsx";
import { Check } from "../../../ui/controls/field.tsx";
import { closeSheet, Sheet } from "../../../ui/sheet.tsx";
import { words } from "../../../words/index.ts";
import { Adviser } from "../adviser.ts";
import type { Bettor } from "../bettor.ts";
import { coaching } from "../controls/coach.tsx";
import { SideBets } from "../felt/side-bets.tsx";
import { viewOf } from "../taps.tsx";

export function MoreSheet({ bettor, tray }: { bettor: Bettor; tray: JSX.Element }): JSX.Element {
  const t = words().sheets.casino;
  const { rules, play } = bettor.table;
  return (
    <Sheet title={t.moreTitle} foot={tray}>
      <Shortcuts bettor={bettor} />
      <SideBets view={viewOf(bettor)} />
      <p class="aside marks">
        {t.marked(play.seen.join(" "))}
        {!rules.crapless && ` · ${t.made(play.made.join(" "))}`}
      </p>
      {!bettor.session.guided && <Check label={t.coach} on={coaching} />}
    </Sheet>
  );
}

function Shortcuts({ bettor }: { bettor: Bettor }): JSX.Element {
  const t = words().sheets.casino;
  const names = { ...words().casino, across: t.across, inside: t.inside };
  const hasAdviser = useContext(Adviser) !== undefined;
  function playStrategy(): void {
    bettor.playsStrategy.value = true;
    closeSheet();
  }
  const rebuy = async (): Promise<unknown> => (await bettor.session.move({ type: "rebuy" })) && closeSheet();
  return (
    <div class="buttons" style={{ "--button-width": "max(5.4rem, 30%)" }}>
      {(["across", "inside", "fullOdds", "press", "clear"] as const).map((shortcut) => (
        <Button key={shortcut} onPress={() => bettor.use(shortcut) && closeSheet()}>
          {names[shortcut]}
        </Button>
      ))}
      {hasAdviser && !bettor.session.guided && <Button onPress={playStrategy}>{t.playStrategy}</Button>}
      {bettor.mayRebuy && <Button onPress={rebuy}>{words().rebuy}</Button>}
    </div>
  );
}
