import "./chart.css";
import type { ComponentChildren, JSX } from "preact";
import { SEATS } from "../../../core/table/limits.ts";

export type Point = readonly [x: number, y: number];

/** What a chart spans: from 0 to `width` across, and from `low` to `high` up. */
export interface Frame {
  readonly width: number;
  readonly low: number;
  readonly high: number;
}

/** A frame from 0 up to a round number that is `most` or a little more. */
export function frameUpTo(width: number, most: number): Frame {
  const step = 10 ** Math.floor(Math.log10(Math.max(10, most))) / 5;
  return { width, low: 0, high: Math.ceil(most / step) * step };
}

const heightOf = ({ low, high }: Frame, y: number): number => (100 * (y - low)) / (high - low);

/** Points as SVG writes them, in a box of 100 by 100. */
export const pointsIn = (frame: Frame, points: readonly Point[]): string =>
  points.map(([x, y]) => `${((100 * x) / frame.width).toFixed(2)},${(100 - heightOf(frame, y)).toFixed(2)}`).join(" ");

/** How one curve is told from the others. */
export type Pen = Pick<CSSStyleDeclaration, "stroke" | "strokeDasharray">;

const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];

/** Curves differ by their dashes as well as their colour. */
export const penAt = (place: number, colour = `var(--seat-${place % SEATS})`): Pen => ({
  stroke: colour,
  strokeDasharray: DASHES[place % DASHES.length] ?? "none",
});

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
  const across = [0, frame.width].map((x): Point => [x, level]);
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
        <polyline class="level" points={pointsIn(frame, across)} />
        {children}
      </svg>
      <small>{end}</small>
    </div>
  );
}

export function Curve({ frame, points, pen }: { frame: Frame; points: readonly Point[]; pen?: Pen }): JSX.Element {
  return <polyline style={pen} points={pointsIn(frame, points)} />;
}

interface BandProps {
  readonly frame: Frame;
  readonly kind: "outer" | "inner";
  readonly lower: readonly Point[];
  readonly upper: readonly Point[];
}

export function Band({ frame, kind, lower, upper }: BandProps): JSX.Element {
  return <polygon class={kind} points={pointsIn(frame, [...lower, ...upper.toReversed()])} />;
}

/** A short stretch of a curve, to stand before its name. */
export function PenSample({ pen }: { pen: Pen }): JSX.Element {
  return (
    <svg class="chart-pen" viewBox="0 0 28 8" aria-hidden="true">
      <polyline style={pen} points="0,4 28,4" />
    </svg>
  );
}

type Drawn = "line" | "level" | "outer" | "inner" | "solid" | "mark";

/** A sample of each thing that a chart or its bars draw, with its name. */
export function Key({ names }: { names: Readonly<Partial<Record<Drawn, string>>> }): JSX.Element {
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
