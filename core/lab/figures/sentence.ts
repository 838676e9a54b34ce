import type { FindingWords } from "../../words/en/lab/findings.ts";
import { count, percent } from "../../words/numbers.ts";
import type { Setup } from "../setup.ts";
import type { Figures } from "./tally.ts";

/** Whole percents, but with a decimal near the ends, where rounding would say "never" or "always". */
export function share(value: number): string {
  if (value > 0 && value < 0.001) return "<0.1%";
  if (value < 1 && value > 0.999) return ">99.9%";
  return percent(value, (value > 0 && value < 0.095) || (value > 0.99 && value < 1) ? 1 : 0);
}

/** An average of chips, with a decimal while that matters. */
export const average = (chips: number): string => count(Number(chips.toFixed(Math.abs(chips) < 100 ? 1 : 0)));

/** A sampling error is rounded up, so that it never reads as none. */
export const plusOrMinus = (error: number): string => `±${average(Math.ceil(error * 10) / 10)}`;

/** Compares the strategies in one sentence. It names a difference only when that is more than luck could explain. */
export function sentenceOf(words: FindingWords, { chips, throws }: Setup, all: readonly Figures[]): string {
  // One that never bets would be the safest.
  const playing = all.filter(({ wagered }) => wagered > 0);
  const byRisk = playing.toSorted((a, b) => a.ranOut - b.ranOut);
  const [safest, riskiest] = [byRisk[0], byRisk.at(-1)];
  // The cheapest is not named, since it may only be the one that goes broke soonest.
  const [dearest, next] = playing.toSorted((a, b) => b.cost - a.cost);
  if (!safest || !riskiest || !dearest) return words.noBets;

  const session = words.session(chips, throws);
  const riskOf = ({ name, ranOut }: Figures) => [name, share(ranOut)] as const;
  if (!next) return words.alone(session, riskOf(safest), average(safest.cost));
  const isDearest = dearest.cost - next.cost > next.costError + dearest.costError;
  const cost = isDearest ? words.dearest([dearest.name, average(dearest.cost)]) : "";
  const isRiskier = riskiest.ranOut - safest.ranOut > riskiest.ranOutError + safest.ranOutError;
  return isRiskier
    ? words.unlike(session, riskOf(safest), riskOf(riskiest), cost)
    : words.alike(session, share(safest.ranOut), cost);
}
