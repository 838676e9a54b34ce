import "./games.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SET_NAMES } from "../../../core/games/chinchirorin/sets.ts";
import { errorOfMean, errorOfShare } from "../../../core/lab/figures/error.ts";
import { chanceToWin, PLAIN_CRAPS, type PlainGame, plainBowl, playGames } from "../../../core/lab/games.ts";
import { USUAL_SETUP } from "../../../core/lab/setup.ts";
import { toNumber } from "../../../core/maths/fraction.ts";
import { percent } from "../../../core/words/numbers.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Segments } from "../../ui/controls/segments.tsx";
import { words } from "../../words/index.ts";
import type { Bench } from "../bench.ts";
import { Chart, Key, type Point, pointsIn } from "../chart/chart.tsx";
import { labWords } from "../words.ts";
import { Derivation } from "./derivation.tsx";

const GAMES = 10_000;
const GAMES_A_POINT = 25;
/** The games take a few milliseconds. They are drawn over this long, to be watched. */
const DRAWING_MS = 3000;
/** How far above and below the exact chance the chart reaches. */
const REACH = 0.08;

/** Games that leave no choices, played until the win rate closes on the exact chance. */
export function PlainGames({ bench }: { bench: Bench }): JSX.Element {
  const t = labWords().games;
  const { game: picked, seed } = bench.typed.value;
  const set = SET_NAMES.find((name) => name === picked);
  const game = useMemo(() => (set ? plainBowl(set) : PLAIN_CRAPS), [set]);
  const options = [
    ["craps", words().games.craps.name] as const,
    ...SET_NAMES.map((name) => [name, labWords().setup.sets[name]] as const),
  ];
  return (
    <>
      <header class="lab-games-head">
        <h2>{t.heading}</h2>
        <p class="aside">{t.line}</p>
      </header>
      <Segments label={t.game} options={options} value={set ?? "craps"} onPick={(name) => bench.pick("game", name)} />
      <div class="lab-games">
        <section class="panel stack" aria-label={labWords().results}>
          <Closing key={`${set} ${seed}`} game={game} seed={seed?.trim() || USUAL_SETUP.seed} />
          <Button look="action" onPress={() => bench.newDice()}>
            {t.play(GAMES)}
          </Button>
        </section>
        <Derivation game={game} set={set} />
      </div>
    </>
  );
}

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

function Closing({ game, seed }: { game: PlainGame; seed: string }): JSX.Element | null {
  const t = labWords().games;
  const scores = useMemo(() => [...playGames(game, seed, GAMES, GAMES_A_POINT)], []);
  const drawn = useDrawn();
  const shown = scores.slice(0, Math.max(1, drawn * scores.length));
  const last = shown.at(-1);
  if (!last) return null;

  const exact = toNumber(chanceToWin(game));
  const frame = { width: GAMES, low: exact - REACH, high: exact + REACH };
  const edge = (side: number): Point[] =>
    scores.map(({ games }) => [games, exact + side * errorOfMean(Math.sqrt(exact * (1 - exact)), games)]);
  const rate = last.wins / last.games;
  return (
    <>
      <div role="status" aria-busy={drawn < 1}>
        <p class="lab-rate">{t.rate(percent(rate), percent(errorOfShare(rate, last.games), 1))}</p>
        <p class="aside">{t.score(last.wins, last.pushes, last.losses)}</p>
      </div>
      <Chart
        frame={frame}
        label={t.chart(percent(exact))}
        level={exact}
        nameOf={(y) => percent(y, y === exact ? 2 : 0)}
        end={t.games(GAMES)}
      >
        <polygon class="outer" points={pointsIn(frame, [...edge(1), ...edge(-1).reverse()])} />
        <polyline
          points={pointsIn(
            frame,
            shown.map(({ games, wins }) => [games, wins / games]),
          )}
        />
      </Chart>
      <Key names={t.legend} />
    </>
  );
}
