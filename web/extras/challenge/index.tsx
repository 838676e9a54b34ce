import "./challenge.css";
import type { JSX } from "preact";
import { BOUT_PATH } from "../../../core/extras/challenge/addresses.ts";
import { outcomeOf } from "../../../core/extras/challenge/bout.ts";
import { RIVALS, type Rival, rivalAt, WINNINGS } from "../../../core/extras/challenge/rivals.ts";
import { boutsOf, nextRival, restarted } from "../../../core/extras/challenge/run.ts";
import type { Table } from "../../../core/table/table.ts";
import { go, path } from "../../route.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Examples } from "../../ui/pieces/dice.tsx";
import { Screen } from "../../ui/screen.tsx";
import { Confirm, openSheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import { Bout } from "./bout.tsx";
import { Speech } from "./faces/portrait.tsx";
import { Lineup, RivalSoFar, run, Share } from "./run.tsx";
import { currentBout, discardBout, putAwayResult } from "./table.tsx";
import { challengeWords } from "./words.ts";

export const books = [challengeWords];

export default function Challenge(): JSX.Element {
  return path.value === BOUT_PATH ? <Bout /> : <Hall />;
}

function askToRestart(): Promise<void> {
  const t = challengeWords();
  async function restart(): Promise<void> {
    await discardBout();
    run.value = restarted(run.value);
  }
  return openSheet(<Confirm title={t.restart} text={t.restartWhy} yes={t.restart} onYes={restart} />);
}

async function play(): Promise<void> {
  await putAwayResult();
  go(BOUT_PATH);
}

const hasBegun = ({ rounds, players }: Table): boolean => rounds > 0 || players.some(({ ready }) => ready);

/** Between bouts: who is next, and how far the player has come. */
function Hall(): JSX.Element {
  const t = challengeWords();
  const table = useLoaded(() => currentBout(), run.value);
  const { best } = run.value;
  const rival = nextRival(run.value);
  const hasPlayed = boutsOf(run.value) > 0;
  const bout = table && !outcomeOf(table) && rivalAt(table) === rival && hasBegun(table) ? table : undefined;
  return (
    <Screen title={t.title}>
      {rival && <p class="aside">{t.intro}</p>}
      <div class="columns">
        {rival ? <NextRival rival={rival} bout={bout} /> : <Champion />}
        <div class="stack">
          <Rivals />
          {best && <p data-tone="win">{t.best(best)}</p>}
          {rival && hasPlayed && <Share />}
          {rival && (hasPlayed || bout) && <Button onPress={askToRestart}>{t.restart}</Button>}
        </div>
      </div>
    </Screen>
  );
}

function NextRival({ rival, bout }: { rival: Rival; bout: Table | undefined }): JSX.Element {
  const t = challengeWords();
  const { name, trade, game, teaches, examples } = t.rivals[rival.id];
  const { beaten } = run.value;
  return (
    <section class="panel stack bill">
      <header>
        <h2>{name}</h2>
        <p class="aside">{t.place(beaten + 1, RIVALS.length)}</p>
        <p class="aside">{trade}</p>
      </header>
      <Speech rival={rival} occasion="greets" turn={0} />
      <p>
        <b data-tone="win">{game}</b> · {teaches}
      </p>
      <Examples of={Object.entries(examples).map(([faces, meaning]) => [[...faces].map(Number), meaning])} />
      <p class="aside">
        <Icon name="computer" label={words().computer} /> {t.purse(rival.purse)} · {t.tempers[rival.temper]}
      </p>
      <Button look="action" onPress={play}>
        {bout ? t.carryOn(bout.rounds + 1) : t.play(name)}
      </Button>
    </section>
  );
}

function Champion(): JSX.Element {
  const t = challengeWords();
  return (
    <section class="panel stack bill champion">
      <Lineup />
      <h2>{t.champion}</h2>
      <p>{t.championIn(RIVALS[0].purse, WINNINGS, boutsOf(run.value))}</p>
      <Share />
      <Button look="action" onPress={askToRestart}>
        {t.restart}
      </Button>
    </section>
  );
}

function Rivals(): JSX.Element {
  const t = challengeWords();
  const { beaten, quickest } = run.value;
  return (
    <ol class="rows rivals" aria-label={t.all}>
      {RIVALS.map((rival, place) => {
        const { name, game } = t.rivals[rival.id];
        const rounds = quickest[rival.id];
        return (
          <li key={rival.id} aria-current={place === beaten}>
            <RivalSoFar rival={rival} />
            <p>
              <b>{name}</b> <small>{`${game} · ${t.purse(rival.purse)}`}</small>
            </p>
            <p data-tone="win">
              {place <= beaten && (place < beaten ? t.beaten : t.next)} {rounds && <small>{t.quickest(rounds)}</small>}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
