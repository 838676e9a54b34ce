import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlainGameWords } from "../../../../core/extras/learn/words/en/plain-games.ts";
import { chanceToWin, type PlainGame } from "../../../../core/games/plain/games.ts";
import type { GamesPlayed } from "../../../../core/games/plain/play.ts";
import { errorOfMean, errorOfShare } from "../../../../core/maths/error.ts";
import { toNumber } from "../../../../core/maths/fraction.ts";
import { percent } from "../../../../core/words/numbers.ts";
import { Band, Chart, Curve, Key, type Point } from "../../../ui/chart/chart.tsx";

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
export function WinRate({ t, game, scores }: Props): JSX.Element | null {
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
