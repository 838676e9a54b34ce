import { words } from "../../words/index.ts";
import "./more.css";
import type { JSX } from "preact";
import type { CasinoGuideWords } from "../../../core/words/en/casino-guide.ts";
import { Check } from "../../ui/controls/check.tsx";
import { closeSheet } from "../../ui/open-sheet.ts";
import { Sheet } from "../../ui/sheet.tsx";
import type { Bettor } from "./bettor.ts";
import { CentreBets, NumberBets } from "./centre.tsx";
import { coaching } from "./coach.ts";
import { loadGuideWords } from "./guide-words.ts";
import { Tray } from "./tray.tsx";

export async function loadMore(bettor: Bettor): Promise<JSX.Element> {
  return <More bettor={bettor} t={await loadGuideWords()} />;
}

function More({ bettor, t }: { bettor: Bettor; t: CasinoGuideWords }): JSX.Element {
  const names = { ...words().casino, across: t.across, inside: t.inside };
  function playStrategy(): void {
    bettor.playsStrategy.value = true;
    closeSheet();
  }
  return (
    <Sheet title={t.moreTitle}>
      <div class="more">
        <Tray bettor={bettor} />
        <div class="shortcuts">
          {(["across", "inside", "fullOdds", "press", "clear"] as const).map((shortcut) => (
            <button key={shortcut} type="button" class="plain" onClick={() => bettor.use(shortcut) && closeSheet()}>
              {names[shortcut]}
            </button>
          ))}
          <button type="button" class="plain" onClick={playStrategy}>
            {t.playStrategy}
          </button>
          <Check label={t.coach} on={coaching} />
        </div>
        <CentreBets bettor={bettor} />
        <h2>{names.groups.numbers}</h2>
        <NumberBets bettor={bettor} />
      </div>
    </Sheet>
  );
}
