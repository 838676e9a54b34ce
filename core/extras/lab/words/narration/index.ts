// Any strategy, read back in plain sentences and in the chips of one table.
import { rulesFrom } from "../../steps/rules.ts";
import { isBuilt } from "../../steps/strategy.ts";
import type { RuleEffect } from "../../strategy/advise.ts";
import type { Strategy } from "../../strategy/format.ts";
import type { Wording } from "./layout.ts";
import { ruleText } from "./rules.ts";
import { SystemTeller } from "./system.ts";

export interface ReadBack {
  readonly sentences: readonly string[];
  /** When to leave the table. */
  readonly leaving: readonly string[];
}

export function readBack(wording: Wording, strategy: Strategy): ReadBack {
  if (isBuilt(strategy)) {
    const teller = new SystemTeller(wording, strategy.system);
    return { sentences: teller.sentences(), leaving: teller.leaving() };
  }
  const said = (stops: boolean): string[] =>
    strategy.rules.filter((rule) => (rule.do === "stop") === stops).map((rule) => ruleText(wording, rule));
  return { sentences: said(false), leaving: said(true) };
}

/** The sentence of the step, or else of the rule, that had this effect. */
export function reasonFor(wording: Wording, strategy: Strategy, effect: RuleEffect): string {
  const rule = strategy.rules[effect.rule];
  const origin = isBuilt(strategy) && rulesFrom(strategy.system)[effect.rule]?.[1];
  if (!origin) return rule ? ruleText(wording, rule) : "";
  // A step that takes a bet down has a rung, and a number that is left off has none.
  const isSkipped =
    rule?.do === "bet" && rule.uncovered && effect.did === "bet" && !effect.amount && effect.rung === undefined;
  if (isSkipped) return wording.words.system.uncovered;
  const [bets, rung] = effect.did === "bet" ? [[effect.bet], effect.rung] : [];
  return new SystemTeller(wording, strategy.system).reason(origin, bets, rung);
}
