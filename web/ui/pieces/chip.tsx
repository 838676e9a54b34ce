import "./chip.css";
import type { JSX } from "preact";
import { short } from "../../../core/words/numbers.ts";

export const CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000];

/** An amount takes the colour of the largest chip in it, as in a casino: white 1, red 5, green 25, black 100. */
const chipClass = (amount: number): string => `chip c${CHIPS.findLastIndex((chip) => amount >= chip)}`;

interface Props {
  readonly amount: number;
  /** The chip is too small for its figure, which then stands beside it. */
  readonly blank?: boolean;
  readonly class?: string;
}

/** `--chip` sets the size of a chip, and a long figure is set smaller to fit. */
export function Chip({ amount, blank, class: kind = "" }: Props): JSX.Element {
  const figure = short(amount);
  return (
    <span class={`${chipClass(amount)} ${kind}`} style={{ "--characters": figure.length }}>
      {!blank && figure}
    </span>
  );
}

/** The point's marker. ON and OFF are not translated, since every casino's puck says the same. */
export const Puck = ({ on }: { on: boolean }): JSX.Element => (
  <i class={`puck ${on ? "on" : ""}`} aria-hidden="true">
    {on ? "ON" : "OFF"}
  </i>
);
