import { HOUSE_RULES, readRules } from "../../core/games/chinchirorin/rules.ts";
import { isRefusal } from "../../core/refusal.ts";
import { CHIPS } from "../../core/table/limits.ts";
import type { Rules } from "../../core/table/table.ts";
import { kept } from "../storage.ts";
import { language } from "../words/book.ts";

const OWN: readonly string[] = ["set", ...HOUSE_RULES];

const ownIn = (rules: Rules): Rules => Object.fromEntries(Object.entries(rules).filter(([rule]) => OWN.includes(rule)));

const chosen = kept("house-rules", (stored): Rules => {
  const rules = ownIn(Object(stored));
  return isRefusal(readRules(rules, CHIPS.usual)) ? {} : rules;
});

/** The chinchirorin that this phone last set up: a rule set and its house rules. In Japanese it starts as the Japanese. */
export const ownRules = (): Rules => ({ set: language() === "ja" ? "japanese" : "cee-lo", ...chosen.value });

export function rememberOwnRules(rules: Rules): void {
  chosen.value = ownIn(rules);
}
