// Each question compares every strategy by one figure.
import { count } from "../../../words/numbers.ts";
import type { Figures } from "../figures/figures.ts";
import { average, share } from "../figures/text.ts";
import type { Question } from "../questions.ts";

interface Yardstick {
  /** Null where the question has no answer for a strategy. */
  figureOf(figures: Figures): number | null;
  errorOf(figures: Figures): number | null;
  textOf(value: number): string;
}

const RISK: Yardstick = { figureOf: ({ ranOut }) => ranOut, errorOf: ({ ranOutError }) => ranOutError, textOf: share };

export const YARDSTICKS: Readonly<Record<Question, Yardstick>> = {
  lasts: RISK,
  needs: { figureOf: ({ needs }) => needs?.p90 ?? null, errorOf: () => null, textOf: count },
  hourly: { figureOf: ({ hourly }) => hourly, errorOf: ({ hourlyError }) => hourlyError, textOf: average },
  goal: { figureOf: ({ reached }) => reached, errorOf: ({ reachedError }) => reachedError, textOf: share },
  shooters: { figureOf: ({ hand }) => Math.max(0, -hand.worst), errorOf: () => null, textOf: count },
  odds: RISK,
};

/** One that cannot make its bets would look the safest and the cheapest. `needs` and `hourly` need no bankroll. */
export function isRanked(ask: Question, figures: Figures): boolean {
  const hasPlayed = figures.wagered > 0 || ask === "needs" || ask === "hourly";
  return figures.refused.length === 0 && hasPlayed && YARDSTICKS[ask].figureOf(figures) !== null;
}
