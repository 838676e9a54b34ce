// Rolls from a real table, and what each strategy would have done with them.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { replaysCsv } from "../../../core/extras/lab/figures/csv.ts";
import type { Replay } from "../../../core/extras/lab/figures/figures.ts";
import { average, span } from "../../../core/extras/lab/figures/text.ts";
import { MOST } from "../../../core/extras/lab/limits.ts";
import { isProblem } from "../../../core/extras/lab/problem.ts";
import { replay } from "../../../core/extras/lab/replay.ts";
import { type Reading, readRolls } from "../../../core/extras/lab/rolls/read.ts";
import { READINGS, type ReadAs } from "../../../core/extras/lab/rolls/roll.ts";
import type { Experiment } from "../../../core/extras/lab/simulator/batch.ts";
import { accountOf, replayCautionsOf } from "../../../core/extras/lab/words/narration/findings.ts";
import { count, signed } from "../../../core/words/numbers.ts";
import { loadText, save } from "../../storage.ts";
import { Chart, Curve, frameUpTo, PenSample, type Point, penAt } from "../../ui/chart/chart.tsx";
import { Button, Buttons, Link } from "../../ui/controls/button.tsx";
import { TextBox } from "../../ui/controls/field.tsx";
import { DownloadCsv, OpenFile } from "./files.tsx";
import type { FormProps } from "./form.ts";
import { stepThroughAddress, type Typed } from "./link.ts";
import { Cautions } from "./results/cautions.tsx";
import { titleOf } from "./strategies/titles.ts";
import { cautionWords, labWords } from "./words.ts";

const KEY = "rolls";

/** The rolls in the box. They may have been typed throw by throw, so a reload keeps them. */
export const typedRolls = signal(loadText(KEY));

function change(typed: string): void {
  typedRolls.value = typed;
  if (typed.length <= MOST.rollsBytes) save(KEY, typed);
}

/** The rolls or what is wrong with them, and the other way to read them, if there is one. */
function readingOf(written: string, as: ReadAs | undefined) {
  const reading = written.trim() ? readRolls(written, as) : null;
  if (!isProblem(reading)) return { reading, problem: null, other: reading?.or };
  return { reading: null, problem: reading, other: READINGS.find((each) => !isProblem(readRolls(written, each))) };
}

export function OwnRolls({ form }: FormProps): JSX.Element {
  const t = labWords();
  const experiment = form.experiment.value;
  const as = READINGS.find((each) => each === form.typed.value.as);
  const { reading, problem, other } = useMemo(() => readingOf(typedRolls.value, as), [typedRolls.value, as]);
  const [read, ...skipped] = reading ? accountOf(t.findings, reading) : [];

  // A new text is read afresh, whether the last was read as faces or as totals.
  function replace(written: string): void {
    change(written);
    form.pick("as", "");
  }
  return (
    <>
      <div class="stack">
        <TextBox
          label={t.rolls.label}
          rows={4}
          placeholder={t.rolls.how}
          spellcheck={false}
          value={typedRolls.value}
          onType={(text) => (text ? change(text) : replace(text))}
        />
        <p class="lab-account" role="status">
          {read}
          {skipped.map((line) => (
            <small key={line}>{line}</small>
          ))}
        </p>
        <p class="lab-fault" role="alert">
          {problem && t.cannotUse(t.rolls.these, t.findings.problem(problem))}
        </p>
        <Buttons>
          <OpenFile label={t.rolls.open} mostBytes={MOST.rollsBytes} onText={replace} />
          {other && (
            <Button changes onPress={() => form.pick("as", other)}>
              {t.rolls.readAs[other]}
            </Button>
          )}
        </Buttons>
      </div>
      {reading && experiment && <Replays experiment={experiment} typed={form.linked.value.typed} reading={reading} />}
    </>
  );
}

/** The most points in a curve, which is more than a screen can tell apart. */
const MOST_POINTS = 1000;

function lineOf(chips: number, { worth }: Replay): Point[] {
  const every = Math.ceil(worth.length / MOST_POINTS);
  const points = [chips, ...worth].map((each, thrown): Point => [thrown, each]);
  return points.filter(([thrown]) => thrown % every === 0 || thrown === worth.length);
}

/** What each strategy would have done with the rolls. */
function Replays({
  experiment,
  typed,
  reading,
}: {
  experiment: Experiment;
  typed: Typed;
  reading: Reading;
}): JSX.Element {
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
