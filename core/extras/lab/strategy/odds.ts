import { betsNamed, EVERY_BET } from "./bets.ts";
import type { Playable, Rule } from "./format.ts";

const isOddsBet = (name: string): boolean => betsNamed(EVERY_BET, [name]).every(([, bet]) => bet.behind);

const ODDS_BEHIND: Readonly<Record<string, string>> = {
  pass: "pass-odds",
  come: "come-odds",
  "dont-pass": "dont-pass-odds",
  "dont-come": "dont-come-odds",
};

/** Its own rules for odds, or else one that puts them behind each of its line and come bets. */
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
