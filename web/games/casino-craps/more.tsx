// The bets that a phone keeps in a sheet, and a wide screen lays out on the table.
import "../../sheets/sheets.css";
import "./more.css";
import type { ComponentType, JSX } from "preact";
import { boxNumbers, layoutOf } from "../../../worker/rules/games/casino-craps/layout.ts";
import { Check } from "../../parts/check.tsx";
import { Face } from "../../parts/dice.tsx";
import { closeSheet } from "../../parts/open-sheet.ts";
import { Sheet } from "../../parts/sheet.tsx";
import type { Bettor } from "./bettor.ts";
import { coaching } from "./coach.ts";
import { paysOf } from "./describe.ts";
import { Spot } from "./spot.tsx";
import { Tray } from "./tray.tsx";
import { casinoWords, guideWords } from "./words.ts";

type Props = { readonly bettor: Bettor };

export async function loadMore(bettor: Bettor): Promise<JSX.Element> {
  await guideWords.load();
  return <More bettor={bettor} />;
}

export async function loadRestOfTable(): Promise<ComponentType<Props>> {
  await guideWords.load();
  return RestOfTable;
}

function RestOfTable({ bettor }: Props): JSX.Element {
  return (
    <>
      <NumberBets bettor={bettor} />
      <CentreBets bettor={bettor} />
    </>
  );
}

function More({ bettor }: Props): JSX.Element {
  const t = guideWords();
  const names = { ...casinoWords(), across: t.across, inside: t.inside };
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
          <Check label={t.coach} on={coaching} />
        </div>
        <CentreBets bettor={bettor} />
        <h2>{t.groups.numbers}</h2>
        <NumberBets bettor={bettor} />
      </div>
    </Sheet>
  );
}

function NumberBets({ bettor }: Props): JSX.Element {
  const numbers = boxNumbers(bettor.table.rules);
  return (
    <div class={`number-bets spots ${numbers.length > 6 ? "crapless" : ""}`}>
      {Object.entries(guideWords().families).flatMap(([family, name]) =>
        numbers.map((number) => (
          <Spot key={`${family}-${number}`} bettor={bettor} id={`${family}-${number}`}>
            {name} {number}
          </Spot>
        )),
      )}
    </div>
  );
}

const GROUPS = {
  hard: /^(hard|big)/,
  once: /^(any|two|three|eleven|twelve|horn|world|c-and-e)/,
  hops: /^hop/,
  bonus: /^(fire|small|tall|all)$/,
} as const;

function CentreBets({ bettor }: Props): JSX.Element {
  const t = guideWords();
  const { table } = bettor;
  const bets = [...layoutOf(table.rules)];
  return (
    <div class="centre-bets">
      {Object.entries(GROUPS).map(([group, pattern]) => (
        <section key={group}>
          <h2>{t.groups[group as keyof typeof GROUPS]}</h2>
          <div class={`spots ${group}`}>
            {bets
              .filter(([id]) => pattern.test(id))
              .map(([id, bet]) => (
                <Spot
                  key={id}
                  bettor={bettor}
                  id={id}
                  note={group === "bonus" ? /^\d+:1/.exec(paysOf(t, table, id, bet)) : undefined}
                >
                  {group === "hops" ? [4, 6].map((at) => <Face key={at} face={Number(id[at])} />) : undefined}
                </Spot>
              ))}
          </div>
        </section>
      ))}
      <p class="aside">
        {t.marked(table.play.seen.join(" "))}
        {!table.rules.crapless && ` · ${t.made(table.play.made.join(" "))}`}
      </p>
    </div>
  );
}
