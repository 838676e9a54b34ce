import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { replaysCsv } from "../../../../core/extras/lab/figures/csv.ts";
import type { Replay } from "../../../../core/extras/lab/figures/figures.ts";
import { average, span } from "../../../../core/extras/lab/figures/text.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { replay } from "../../../../core/extras/lab/replay.ts";
import type { Reading } from "../../../../core/extras/lab/rolls/read.ts";
import type { Experiment } from "../../../../core/extras/lab/simulator/batch.ts";
import { replayCautionsOf } from "../../../../core/extras/lab/words/narration/findings.ts";
import { count, signed } from "../../../../core/words/numbers.ts";
import { Chart, Curve, frameUpTo, PenSample, type Point, penAt } from "../../../ui/chart/chart.tsx";
import { Link } from "../../../ui/controls/button.tsx";
import { DownloadCsv } from "../files.tsx";
import { stepThroughAddress, type Typed } from "../link.ts";
import { Cautions } from "../results/cautions.tsx";
import { titleOf } from "../strategies/titles.ts";
import { cautionWords, labWords } from "../words.ts";

/** The most points in a curve, which is more than a screen can tell apart. */
const MOST_POINTS = 1000;

function lineOf(chips: number, { worth }: Replay): Point[] {
  const every = Math.ceil(worth.length / MOST_POINTS);
  const points = [chips, ...worth].map((each, thrown): Point => [thrown, each]);
  return points.filter(([thrown]) => thrown % every === 0 || thrown === worth.length);
}

interface Props {
  readonly experiment: Experiment;
  readonly typed: Typed;
  readonly reading: Reading;
}

/** What each strategy would have done with the rolls. */
export function Replays({ experiment, typed, reading }: Props): JSX.Element {
  const t = labWords();
  const { chips, strategies } = experiment;
  const all = useMemo(
    () => strategies.map((strategy) => ({ strategy, played: replay(strategy, experiment, reading) })),
    [experiment, reading],
  );
  const replays = all.flatMap(({ played }) => (isProblem(played) ? [] : [played]));
  const frame = frameUpTo(reading.rolls.length, Math.max(chips * 1.2, ...replays.map(({ highest }) => highest)));
  return (
    <section class="panel stack lab-replays" aria-label={t.results}>
      <Chart frame={frame} label={t.rolls.chart} level={chips} nameOf={count} end={t.throws(frame.width)}>
        {all.map(
          ({ played }, place) =>
            !isProblem(played) && <Curve key={place} frame={frame} pen={penAt(place)} points={lineOf(chips, played)} />,
        )}
      </Chart>
      <ul class="rows">
        {all.map(({ strategy, played }, place) => (
          <li key={place} class="lab-line">
            {isProblem(played) ? (
              <p class="lab-fault">{t.cannotUse(titleOf(strategy), t.findings.problem(played))}</p>
            ) : (
              <>
                <div class="lab-account">
                  <h2>
                    <PenSample pen={penAt(place)} />
                    {titleOf(strategy)}
                  </h2>
                  <p>{t.rolls.end(played.mean, signed(played.mean - chips))}</p>
                  <small>
                    {played.outlay.most > 0 && `${t.outlay} ${span(played.outlay)} · `}
                    {t.rolls.facts(played.lowest, played.highest, average(played.cost))}{" "}
                    {played.ranOutAt !== null && t.rolls.ranOutAt(played.ranOutAt)}
                  </small>
                  <Cautions lines={replayCautionsOf(cautionWords(), strategy, experiment, played)} />
                </div>
                <Link to={stepThroughAddress({ typed, strategies: [strategy] })}>{t.stepThrough}</Link>
              </>
            )}
          </li>
        ))}
      </ul>
      <p class="aside">{t.rolls.luck}</p>
      <DownloadCsv name="dicehall-rolls.csv" csv={() => replaysCsv(reading.rolls, replays)} />
    </section>
  );
}
