import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LEARN_PATH, PLAIN_GAMES_PATH } from "../../../core/extras/learn/addresses.ts";
import type { PlainGameWords } from "../../../core/extras/learn/words/en/index.ts";
import { SET_NAMES } from "../../../core/games/chinchirorin/sets.ts";
import { chanceToWin, PLAIN_CRAPS, type PlainGame, plainBowl } from "../../../core/games/plain/games.ts";
import { type GamesPlayed, playGames } from "../../../core/games/plain/play.ts";
import { errorOfMean, errorOfShare } from "../../../core/maths/error.ts";
import { toNumber } from "../../../core/maths/fraction.ts";
import { percent } from "../../../core/words/numbers.ts";
import { Band, Chart, Curve, Key, type Point } from "../../ui/chart/chart.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Segments } from "../../ui/controls/field.tsx";
import { useAddress } from "../../ui/hooks.ts";
import { Screen } from "../../ui/screen.tsx";
import { words } from "../../words/index.ts";
import { Derivation, Lengths } from "./plain-tables.tsx";

const GAMES = 10_000;
const GAMES_A_POINT = 25;

/** Games that leave no choices, played many times beside their exact chances. The address holds the game and seed. */
export function PlainGames({ t }: { t: PlainGameWords }): JSX.Element {
  const [href, turnTo] = useAddress();
  const query = new URL(href).searchParams;
  const asked = { game: query.get("game") ?? "craps", seed: query.get("seed")?.trim() || "1" };
  const ask = (change: Partial<typeof asked>): void =>
    turnTo(`${PLAIN_GAMES_PATH}?${new URLSearchParams({ ...asked, ...change })}`);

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
      <div class="columns plain-games">
        <div class="stack">
          <section class="panel stack">
            <WinRate key={`${set} ${asked.seed}`} t={t} game={game} scores={scores} />
            <Button look="action" onPress={() => ask({ seed: `${crypto.getRandomValues(new Uint32Array(1))[0]}` })}>
              {t.play(GAMES)}
            </Button>
          </section>
          <Derivation t={t} game={game} set={set} />
        </div>
        {score && <Lengths t={t} game={game} set={set} score={score} />}
      </div>
    </Screen>
  );
}

/** The games take a few milliseconds. They are drawn over this long, to be watched. */
const DRAWING_MS = 3000;
/** How far above and below the exact chance the chart reaches. */
const REACH = 0.08;

/** Rises from 0 to 1 while the chart is drawn. */
function useDrawn(): number {
  const [drawn, setDrawn] = useState(() => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 0));
  const [start] = useState(() => performance.now());
  useEffect(() => {
    if (drawn === 1) return;
    const frame = requestAnimationFrame(() => setDrawn(Math.min(1, (performance.now() - start) / DRAWING_MS)));
    return () => cancelAnimationFrame(frame);
  }, [drawn]);
  return drawn;
}

interface Props {
  readonly t: PlainGameWords;
  readonly game: PlainGame;
  /** The running score, taken at intervals as the games were played. */
  readonly scores: readonly GamesPlayed[];
}

/** The win rate, closing on the exact chance. */
function WinRate({ t, game, scores }: Props): JSX.Element | null {
  const drawn = useDrawn();
  const shown = scores.slice(0, Math.max(1, drawn * scores.length));
  const last = shown.at(-1);
  if (!last) return null;

  const exact = toNumber(chanceToWin(game));
  const frame = { width: scores.at(-1)?.games ?? 1, low: exact - REACH, high: exact + REACH };
  const edge = (side: number): Point[] =>
    scores.map(({ games }) => [games, exact + side * errorOfMean(Math.sqrt(exact * (1 - exact)), games)]);
  const rates = shown.map(({ games, wins }): Point => [games, wins / games]);
  const rate = last.wins / last.games;
  return (
    <>
      <div role="status" aria-busy={drawn < 1}>
        <h2>{t.rate(percent(rate), percent(errorOfShare(rate, last.games), 1))}</h2>
        <p class="aside">{t.score(last.wins, last.pushes, last.losses)}</p>
      </div>
      <Chart
        frame={frame}
        label={t.chart(percent(exact))}
        level={exact}
        nameOf={(y) => percent(y, y === exact ? 2 : 0)}
        end={t.games(frame.width)}
      >
        <Band frame={frame} kind="outer" lower={edge(-1)} upper={edge(1)} />
        <Curve frame={frame} points={rates} />
      </Chart>
      <Key names={t.legend} />
    </>
  );
}
