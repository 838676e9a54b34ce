// "How much odds should I take?" is one strategy, played at each multiple.
import { CASINO_CHOICES, type CasinoRules } from "../../games/casino-craps/state.ts";
import type { Problem } from "./problem.ts";
import type { Setup } from "./setup.ts";
import type { Strategy } from "./strategy/format.ts";
import { withOdds } from "./strategy/odds.ts";

export type Multiple = 0 | CasinoRules["odds"];

/** No odds, the usual multiples that are less than the table's limit on every point, and that limit. */
export function multiplesAt({ odds }: CasinoRules): Multiple[] {
  const least = odds === "3-4-5" ? 3 : odds;
  return [0, ...CASINO_CHOICES.odds.filter((each) => each !== "3-4-5" && each < least), odds];
}

export const takesOdds = (strategy: Strategy): boolean => withOdds(strategy, 1) !== null;

export function atEachMultiple(
  strategy: Strategy,
  rules: CasinoRules,
  nameOf: (multiple: Multiple) => string,
): Strategy[] {
  return multiplesAt(rules).flatMap((multiple) => {
    const changed = withOdds(strategy, multiple === "3-4-5" ? "full" : multiple);
    return changed ? [{ name: nameOf(multiple), rules: [...changed.rules] }] : [];
  });
}

/** What the command and the library play for a question. */
export function strategiesFor({ ask, rules }: Setup, named: readonly Strategy[]): readonly Strategy[] | Problem {
  if (ask !== "odds") return named;
  const [only, second] = named;
  if (!only || second || !takesOdds(only)) return { problem: "oddsOfOne" };
  return atEachMultiple(only, rules, (multiple) => `${only.name} ${multiple}x`);
}
