import type { JSX } from "preact";
import { chanceOfStraying, type Tally } from "../../../core/maths/chi-squared.ts";
import { everyThrow } from "../../../core/maths/dice.ts";
import type { ThrowBeat } from "../../../core/table/beats.ts";
import type { Course } from "../../../core/table/courses.ts";
import { marked } from "../../../core/words/call.ts";
import { count, signed } from "../../../core/words/numbers.ts";
import { Bars } from "../../ui/chart/bars.tsx";
import { Chart, Curve, type Frame, type Pen, PenSample, type Point, penAt } from "../../ui/chart/chart.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { colourOf } from "../../ui/pieces/player.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

/** A phone's plot has no room for more points than this. */
const MOST_POINTS = 300;

/** A long match is thinned out, but its highest, lowest and last scores are always drawn, since the caption names them. */
export function pointsOf({ scores, high, low }: Course): Point[] {
  const named = [scores.indexOf(high), scores.indexOf(low), scores.length - 1];
  const every = Math.ceil(scores.length / MOST_POINTS);
  return [...scores.entries()].filter(([throws]) => throws % every === 0 || named.includes(throws));
}

export const frameOf = (courses: readonly Course[]): Frame => ({
  width: (courses[0]?.scores.length ?? 2) - 1,
  low: Math.min(-1, ...courses.map(({ low }) => low)),
  high: Math.max(1, ...courses.map(({ high }) => high)),
});

/** Everyone's score, throw by throw. */
export function ScorePlot({ courses }: { courses: readonly Course[] }): JSX.Element {
  const t = words().sheets.history;
  const frame = frameOf(courses);
  const penOf = ({ player }: Course, place: number): Pen => penAt(place, colourOf(player));
  return (
    <>
      <Chart frame={frame} label={t.scores} level={0} nameOf={signed} end={t.afterThrows(frame.width)}>
        {courses.map((course, place) => (
          <Curve key={course.player.id} frame={frame} pen={penOf(course, place)} points={pointsOf(course)} />
        ))}
      </Chart>
      <ul class="aside">
        {courses.map((course, place) => (
          <li key={course.player.id}>
            <PenSample pen={penOf(course, place)} />
            {t.line(marked(words(), course.player), signed(course.score), signed(course.high), signed(course.low))}
          </li>
        ))}
      </ul>
    </>
  );
}

function verdictOn(tallies: readonly Tally[], throws: number): string {
  const t = words().sheets.history;
  const chance = chanceOfStraying(tallies);
  if (chance === null) return t.tooFew(throws);
  return chance < 0.01 ? t.unusual(throws) : t.ordinary(throws, Math.min(99, Math.round(chance * 100)));
}

/** How often each kind of throw came, against what fair dice average. A die that went out makes no kind. */
export function DicePlot({
  session: { game },
  throws,
}: {
  session: Session;
  throws: readonly ThrowBeat[];
}): JSX.Element {
  const t = words().sheets.history;
  const guide = useLoaded(game.loadGuide);
  if (!guide) return <p>{guide === null && words().notLoaded}</p>;
  const made = throws.flatMap(({ throw: { dice } }) => (dice === "out" ? [] : guide.kindOf(dice).label));
  const kinds = everyThrow(game.rules.diceCount)
    .map(guide.kindOf)
    .sort((a, b) => a.order - b.order);
  const tallies = [...new Set(kinds.map((kind) => kind.label))].map((label) => ({
    label,
    thrown: made.filter((kind) => kind === label).length,
    expected: (made.length * kinds.filter((kind) => kind.label === label).length) / kinds.length,
  }));
  return (
    <>
      <h3>{t.throws}</h3>
      <Bars
        label={t.throws}
        bars={tallies.map(({ label, thrown, expected }) => ({
          label,
          figure: `${count(thrown)} (${expected.toFixed(1)})`,
          solid: [0, thrown],
          mark: expected,
        }))}
      />
      <p class="aside">{t.key}</p>
      <p>{verdictOn(tallies, made.length)}</p>
    </>
  );
}
