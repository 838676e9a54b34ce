// What rules look at, which says what can be known of a strategy without playing it.
import { hasTerm, isLadder, rungsOf } from "./amounts.ts";
import { betsNamed, EVERY_BET, lineOf } from "./bets.ts";
import type { Condition, Fact, Playable, Rule } from "./format.ts";

/** The dice alone, the bets and their recent results, how the whole session has gone, or the rack. */
type Source = "dice" | "bets" | "session" | "rack";

const SOURCE_OF: Readonly<Record<Fact["test"], Source>> = {
  "come-out": "dice",
  "point-on": "dice",
  "new-shooter": "dice",
  point: "dice",
  total: "dice",
  "point-made": "dice",
  "seven-out": "dice",
  throws: "dice",
  // A counter knows only what the rules that change it read.
  counter: "dice",
  result: "bets",
  settled: "bets",
  won: "bets",
  lost: "bets",
  hits: "bets",
  covered: "bets",
  amount: "bets",
  up: "bets",
  streak: "bets",
  "shooter-net": "bets",
  net: "session",
  fall: "session",
  rack: "rack",
};

const sourcesIn = (conditions: readonly Condition[]): Source[] =>
  conditions.flatMap((condition) => ("of" in condition ? sourcesIn(condition.of) : SOURCE_OF[condition.test]));

function sourcesOf(rule: Rule): Source[] {
  const sources = sourcesIn(rule.when ?? []);
  if (rule.do !== "bet") return sources;
  if (rule.follows || rule.first || rule.uncovered) sources.push("bets");
  if (rungsOf(rule.amount).some((rung) => hasTerm(rung, "fall"))) sources.push("session");
  if (isLadder(rule.amount) && rule.amount.top === "rise") sources.push("session");
  return sources;
}

const reads = ({ rules }: Playable, source: Source): boolean => rules.flatMap(sourcesOf).includes(source);

/** A strategy that reads its rack plays otherwise with another bankroll, so there is no least one that it needs. */
export const readsRack = (strategy: Playable): boolean => reads(strategy, "rack");

/** A steady strategy never leaves, and bets the same whether the session has gone well or badly. */
export const isSteady = (strategy: Playable): boolean =>
  !readsRack(strategy) && !reads(strategy, "session") && strategy.rules.every((rule) => rule.do !== "stop");

/** Splits a steady strategy into one for each bet and its odds, unless its bets depend on each other. */
export function partsOf(strategy: Playable): Playable[] {
  if (reads(strategy, "bets")) return [strategy];
  const named = strategy.rules.map((rule) => (rule.do === "bet" ? betsNamed(EVERY_BET, rule.on) : []));
  return [...new Set(named.flat().map((row) => lineOf(...row)))].map((line) => ({
    rules: strategy.rules.flatMap((rule, index): Rule[] => {
      const on = (named[index] ?? []).filter((row) => lineOf(...row) === line).map(([id]) => id);
      if (rule.do !== "bet") return [rule];
      return on.length > 0 ? [{ ...rule, on }] : [];
    }),
  }));
}
