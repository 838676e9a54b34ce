import { MOST } from "../limits.ts";
import type { Problem } from "../problem.ts";
import { isOdds } from "../strategy/amounts.ts";
import { betsNamed, EVERY_BET } from "../strategy/bets.ts";
import { faultAt, firstFault } from "../strategy/faults.ts";
import { type Strategy, strategySchema } from "../strategy/format.ts";
import { stepsFileSchema, strategyFrom } from "./strategy.ts";
import { betsIn, isLayout } from "./system.ts";

/** Reads a strategy's file. */
export function readStrategy(text: string): Strategy | Problem {
  if (text.length > MOST.strategyBytes) return { problem: "tooLarge", most: MOST.strategyBytes };
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    return { problem: "notJson", text: (error as SyntaxError).message };
  }
  return checkStrategy(json);
}

/** Whichever form it is written in, it comes back with rules. */
export function checkStrategy(json: unknown): Strategy | Problem {
  const has = (field: string): boolean => typeof json === "object" && json !== null && field in json;
  if (has("steps") === has("rules")) return faultAt([], { problem: "rulesOrSteps" });
  return has("steps") ? checkSteps(json) : checkRules(json);
}

function checkSteps(json: unknown): Strategy | Problem {
  const { data, error } = stepsFileSchema.safeParse(json, { reportInput: true });
  if (!data) return firstFault(error.issues);
  if (!isLayout(data.steps[0])) return faultAt(["steps", 0], { problem: "firstStep" });
  if (betsIn(data).length === 0) return faultAt(["steps"], { problem: "noBets" });
  if (betsIn(data).length > MOST.bets) return faultAt(["steps"], { problem: "tooManyBets", most: MOST.bets });
  return strategyFrom(data);
}

function checkRules(json: unknown): Strategy | Problem {
  const { data, error } = strategySchema.safeParse(json, { reportInput: true });
  if (!data) return firstFault(error.issues);
  for (const [index, rule] of data.rules.entries()) {
    if (rule.do !== "bet" || !isOdds(rule.amount)) continue;
    const flat = betsNamed(EVERY_BET, rule.on).find(([, bet]) => !bet.behind);
    if (flat) return faultAt(["rules", index], { problem: "notOdds", text: flat[0] });
  }
  return data;
}
