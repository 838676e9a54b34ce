import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { GameId } from "../../core/table/table.ts";
import { LISTED, LISTINGS } from "../games/index.ts";
import { usualName } from "../name.ts";
import { Face } from "../parts/dice.tsx";
import { Field } from "../parts/field.tsx";
import { LanguageSwitch } from "../parts/language-switch.tsx";
import { say, sayRefusal, Toast } from "../parts/toast.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { recentVisits } from "../visits.ts";
import { language, words } from "../words/index.ts";
import { openTable, type Wishes } from "./open.ts";

export function Home(): JSX.Element {
  const name = useSignal(usualName());
  const wishes = useSignal<Wishes>({});
  const opening = useSignal<GameId | null>(null);
  const unfolded = useSignal(false);

  async function open(game: GameId): Promise<void> {
    if (opening.value) return;
    opening.value = game;
    const refusal = await openTable(game, name.value, wishes.value);
    if (refusal) sayRefusal(refusal);
    else say("");
    opening.value = null;
  }

  return (
    <main class="home">
      <header>
        <h1>{words().welcome}</h1>
        <p>{words().tagline}</p>
      </header>
      <Field label={words().yourName} text={name} />
      <h2>{words().pickGame}</h2>
      <div class="cards">
        {LISTED.map((game) => (
          <button key={game} type="button" class="card" aria-busy={opening.value === game} onClick={() => open(game)}>
            <span class="emblem">
              {LISTINGS[game].emblem.map((face, index) => (
                <Face key={index} face={face} />
              ))}
            </span>
            <strong>{words().games[game].name}</strong> <span>{words().games[game].line}</span>
          </button>
        ))}
      </div>
      <details
        onToggle={() => {
          unfolded.value = true;
        }}
      >
        <summary>{words().houseRules}</summary>
        {unfolded.value && <Fold wishes={wishes} />}
      </details>
      <Recent />
      <LanguageSwitch />
      <Toast />
    </main>
  );
}

function Fold({ wishes }: { wishes: Signal<Wishes> }): JSX.Element | null {
  const HouseRules = useLoaded(async () => (await import("./house-rules.tsx")).loadHouseRules());
  if (HouseRules === null) return <p>{words().notLoaded}</p>;
  return HouseRules ? <HouseRules wishes={wishes} /> : null;
}

function Recent(): JSX.Element | null {
  const visits = recentVisits().slice(0, 5);
  if (visits.length === 0) return null;
  return (
    <nav aria-labelledby="recent">
      <h2 id="recent">{words().recent}</h2>
      {visits.map(({ id, game, time }) => (
        <a key={id} class="row" href={`/t/${id}`}>
          {words().games[game].name}{" "}
          <small>{new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" })}</small>
        </a>
      ))}
    </nav>
  );
}
