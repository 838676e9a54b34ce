import "./games.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LEARN_PATH, PLAIN_GAMES_PATH } from "../../../../core/extras/learn/addresses.ts";
import type { PlainGameWords } from "../../../../core/extras/learn/words/en/plain-games.ts";
import { SET_NAMES } from "../../../../core/games/chinchirorin/sets.ts";
import { PLAIN_CRAPS, plainBowl } from "../../../../core/games/plain/games.ts";
import { playGames } from "../../../../core/games/plain/play.ts";
import { go } from "../../../route.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segments } from "../../../ui/controls/field.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { words } from "../../../words/index.ts";
import { Derivation } from "./derivation.tsx";
import { Lengths } from "./lengths.tsx";
import { WinRate } from "./win-rate.tsx";

const GAMES = 10_000;
const GAMES_A_POINT = 25;

/** Games that leave no choices, played many times beside their exact chances. The address holds the game and seed. */
export function PlainGames({ t }: { t: PlainGameWords }): JSX.Element {
  const [asked, setAsked] = useState(() => {
    const query = new URLSearchParams(location.search);
    return { game: query.get("game") ?? "craps", seed: query.get("seed")?.trim() || "1" };
  });
  function ask(change: Partial<typeof asked>): void {
    setAsked({ ...asked, ...change });
    go(`${PLAIN_GAMES_PATH}?${new URLSearchParams({ ...asked, ...change })}`, "replaceState");
  }

  const set = SET_NAMES.find((name) => name === asked.game);
  const game = useMemo(() => (set ? plainBowl(set) : PLAIN_CRAPS), [set]);
  const scores = useMemo(() => [...playGames(game, asked.seed, GAMES, GAMES_A_POINT)], [game, asked.seed]);
  const score = scores.at(-1);
  const options = [
    ["craps", words().games.craps.name] as const,
    ...SET_NAMES.map((name) => [name, t.sets[name]] as const),
  ];
  return (
    <Screen title={t.title} back={LEARN_PATH}>
      <p>{t.line}</p>
      <Segments label={t.game} options={options} value={set ?? "craps"} onPick={(name) => ask({ game: name })} />
      <div class="plain-games">
        <div class="stack">
          <section class="panel stack">
            <WinRate key={`${set} ${asked.seed}`} t={t} game={game} scores={scores} />
            <Button look="action" onPress={() => ask({ seed: `${crypto.getRandomValues(new Uint32Array(1))[0]}` })}>
              {t.play(GAMES)}
            </Button>
          </section>
          <Derivation t={t} game={game} set={set} />
        </div>
        {score && <Lengths t={t} game={game} score={score} hasTwoSides={set !== undefined} />}
      </div>
    </Screen>
  );
}
