import type { Ending, Figures } from "./figures.ts";

/** From the worst to the best. */
export const ENDINGS: readonly Ending[] = ["ranOut", "leftBehind", "played", "leftAhead"];

/** The share of sessions that are cut short by losing. Strategies are ranked by it. */
export const riskOf = ({ ranOut, leftBehind }: Pick<Figures, "ranOut" | "leftBehind">): number => ranOut + leftBehind;

/** False of a strategy that cannot make its bets, whose figures would make it look the safest and the cheapest. */
export const isPlayable = ({ refused, wagered }: Pick<Figures, "refused" | "wagered">): boolean =>
  refused.length === 0 && wagered > 0;
