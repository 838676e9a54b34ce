// "How much odds should I take?" is one strategy, played at each multiple.
import { CASINO_CHOICES, type CasinoRules } from "../../games/casino-craps/state.ts";
import type { Problem } from "./problem.ts";
import type { Setup } from "./setup.ts";
import { betsNamed, EVERY_BET } from "./strategy/bets.ts";
import type { Playable, Rule, Strategy } from "./strategy/format.ts";

const isOddsBet = (name: string): boolean => betsNamed(EVERY_BET, [name]).every(([, bet]) => bet.behind);

const ODDS_BEHIND: Readonly<Record<string, string>> = {
  pass: "pass-odds",
  come: "come-odds",
  "dont-pass": "dont-pass-odds",
  "dont-come": "dont-come-odds",
};

/** Rules that take odds: these, if they already do, or else with odds added behind each line and come bet. */
function takingOdds(rules: readonly Rule[]): readonly Rule[] | null {
  const named = new Set(rules.flatMap((rule) => (rule.do === "bet" ? rule.on : [])));
  if ([...named].some(isOddsBet)) return rules;
  const on = [...named].flatMap((name) => ODDS_BEHIND[name] ?? []);
  return on.length > 0 ? [...rules, { do: "bet", on, amount: { odds: "full" } }] : null;
}

/** The same strategy with all its odds at one multiple, or with none for 0. Null if it has nothing to put them behind. */
export function withOdds(strategy: Playable, multiple: number | "full"): Playable | null {
  const rules = takingOdds(strategy.rules);
  if (!rules) return null;
  return {
    rules: rules.flatMap((rule): Rule[] => {
      if (rule.do !== "bet") return [rule];
      const flat = { ...rule, on: rule.on.filter((name) => !isOddsBet(name)) };
      const odds = { ...rule, on: multiple === 0 ? [] : rule.on.filter(isOddsBet), amount: { odds: multiple } };
      return [flat, odds].filter(({ on }) => on.length > 0);
    }),
  };
}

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
