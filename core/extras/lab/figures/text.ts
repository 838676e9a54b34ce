import { count, percent } from "../../../words/numbers.ts";
import type { Outlay } from "./figures.ts";

/** Whole percents, but with a decimal near the ends, where rounding would say "never" or "always". */
export function share(value: number): string {
  if (value > 0 && value < 0.001) return "<0.1%";
  if (value < 1 && value > 0.999) return ">99.9%";
  return percent(value, (value > 0 && value < 0.095) || (value > 0.99 && value < 1) ? 1 : 0);
}

/** An average of chips, with a decimal while that matters. */
export const average = (chips: number): string => count(Number(chips.toFixed(Math.abs(chips) < 100 ? 1 : 0)));

export const span = ({ least, most }: Outlay): string =>
  least === most ? count(least) : `${count(least)}–${count(most)}`;

/** A sampling error is rounded up, so that it never reads as none. One that is 0 or unknown is left unsaid. */
export const plusOrMinus = (error: number | null): string => (error ? `±${average(Math.ceil(error * 10) / 10)}` : "");
