import "./chip.css";
import type { JSX } from "preact";
import { short } from "../../../core/words/numbers.ts";

export const CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000];

/** An amount takes the colour of the largest chip in it, as in a casino: white 1, red 5, green 25, black 100. */
export const chipClass = (amount: number): string => `chip c${CHIPS.findLastIndex((chip) => amount >= chip)}`;

/** `--chip` sets its size. A `blank` one is too small for its figure, which then stands beside it. */
export function Chip({ amount, blank }: { amount: number; blank?: boolean }): JSX.Element {
  return <span class={chipClass(amount)}>{!blank && short(amount)}</span>;
}
