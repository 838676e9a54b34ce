import "./chart.css";
import type { ComponentChildren, JSX } from "preact";

export type Point = readonly [x: number, y: number];

/** What a chart spans: from 0 to `width` across, and from `low` to `high` up. */
export interface Frame {
  readonly width: number;
  readonly low: number;
  readonly high: number;
}

const heightOf = ({ low, high }: Frame, y: number): number => (100 * (y - low)) / (high - low);

/** For the `points` of a polyline or a polygon. */
export const pointsIn = (frame: Frame, points: readonly Point[]): string =>
  points.map(([x, y]) => `${((100 * x) / frame.width).toFixed(2)},${(100 - heightOf(frame, y)).toFixed(2)}`).join(" ");

/** A frame from 0 up to a round number that is `most` or a little more. */
export function frameUpTo(width: number, most: number): Frame {
  const step = 10 ** Math.floor(Math.log10(Math.max(10, most))) / 5;
  return { width, low: 0, high: Math.ceil(most / step) * step };
}

interface Props {
  readonly frame: Frame;
  /** What the chart shows, for someone who cannot see it. */
  readonly label: string;
  /** The level that the rest is judged by, which is drawn as a dashed line. */
  readonly level: number;
  readonly nameOf: (y: number) => string;
  /** What is written under its right end. */
  readonly end: string;
  readonly children: ComponentChildren;
}

/** The labels are text beside the drawing, so they keep their size while it stretches. */
export function Chart({ frame, label, level, nameOf, end, children }: Props): JSX.Element {
  const isClear = (y: number): boolean => Math.abs(heightOf(frame, y) - heightOf(frame, level)) > 12;
  const ticks = [level, ...[frame.low, frame.high].filter(isClear)];
  return (
    <div class="chart" role="img" aria-label={label}>
      <div class="chart-ticks">
        {ticks.map((y) => (
          <small key={y} style={{ top: `${100 - heightOf(frame, y)}%` }}>
            {nameOf(y)}
          </small>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {children}
        <polyline
          class="level"
          points={pointsIn(frame, [
            [0, level],
            [frame.width, level],
          ])}
        />
      </svg>
      <small>{end}</small>
    </div>
  );
}

/** A sample of each thing that is drawn, by its class, with its name. */
export function Key({ names }: { names: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <p class="chart-key">
      {Object.entries(names).map(([kind, name]) => (
        <small key={kind}>
          <i class={kind} /> {name}
        </small>
      ))}
    </p>
  );
}
