import "./chart.css";
import type { ComponentChildren, JSX } from "preact";

type Stretch = readonly [from: number, to: number];

/** One row. Its stretches lie over one another, the faintest lowest, and its mark over them all. */
export interface Bar {
  readonly label: ComponentChildren;
  readonly figure: string;
  readonly outer?: Stretch;
  readonly inner?: Stretch;
  readonly solid?: Stretch;
  readonly mark?: number;
  /** Drawn across the whole row, for a bar that is not made of stretches. */
  readonly drawing?: ComponentChildren;
}

const KINDS = ["outer", "inner", "solid"] as const;

const valuesOf = (bar: Bar): number[] => [...KINDS.flatMap((kind) => bar[kind] ?? []), bar.mark ?? 0];

/** Bars on one scale, which takes in 0, `most` and all that is drawn. */
export function Bars({ bars, label, most = 0 }: { bars: readonly Bar[]; label: string; most?: number }): JSX.Element {
  const values = bars.flatMap(valuesOf);
  const [low, high] = [Math.min(0, ...values), Math.max(most, ...values)];
  const at = (value: number): number => (100 * (value - low)) / (high - low || 1);
  const styleOf = ([from, to]: Stretch) => ({ left: `${at(from)}%`, right: `${100 - at(to)}%` });
  return (
    <ul class="chart-bars" aria-label={label}>
      {bars.map((bar, place) => (
        <li key={place}>
          <span>{bar.label}</span>{" "}
          <div>
            {bar.drawing}
            {KINDS.map((kind) => bar[kind] && <i key={kind} class={kind} style={styleOf(bar[kind])} />)}
            {bar.mark !== undefined && <i class="mark" style={{ left: `${at(bar.mark)}%` }} />}
          </div>
          <b>{bar.figure}</b>
        </li>
      ))}
    </ul>
  );
}
