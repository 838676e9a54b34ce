// Any strategy, read back in plain sentences and in the chips of one table.
import { isBuilt } from "../../steps/format.ts";
import { rulesFrom } from "../../steps/rules.ts";
import type { RuleEffect } from "../../strategy/advise.ts";
import type { Strategy } from "../../strategy/format.ts";
import type { Wording } from "./layout.ts";
import { ruleText } from "./rules.ts";
import { type StepSentence, systemSentences } from "./system.ts";

/** A sentence of a strategy, with the places of the rules that carry it out. */
export interface Sentence extends Pick<StepSentence, "text" | "step"> {
  readonly rules: readonly number[];
  /** The sentence says when to leave the table. */
  readonly leaves: boolean;
}

function tell(wording: Wording, strategy: Strategy): Sentence[] {
  if (!isBuilt(strategy)) {
    return strategy.rules.map((rule, at) => ({
      text: ruleText(wording, rule),
      rules: [at],
      leaves: rule.do === "stop",
    }));
  }
  const made = [...rulesFrom(strategy.system).entries()];
  return systemSentences(wording, strategy.system).map(({ origin, group, ...sentence }) => ({
    ...sentence,
    rules: made.filter(([, rule]) => rule[1] === origin && rule[2] === group).map(([at]) => at),
    leaves: group === undefined,
  }));
}

/** Each strategy's latest sentences. Making them plays its steps, which is too slow to do for the reason of every bet. */
const told = new WeakMap<Strategy, Wording & { readonly sentences: readonly Sentence[] }>();

/** Every sentence of a strategy, in the order of play. */
export function sentencesOf({ words, rules }: Wording, strategy: Strategy): readonly Sentence[] {
  const known = told.get(strategy);
  const sentences =
    known?.words === words && known.rules === rules ? known.sentences : tell({ words, rules }, strategy);
  told.set(strategy, { words, rules, sentences });
  return sentences;
}

export function readBack(wording: Wording, strategy: Strategy): Record<"sentences" | "leaving", string[]> {
  const said = (leaving: boolean): string[] =>
    sentencesOf(wording, strategy).flatMap(({ text, leaves }) => (leaves === leaving ? [text] : []));
  return { sentences: said(false), leaving: said(true) };
}

/** The sentence of the step, or else of the rule, that had this effect. */
export function reasonFor(wording: Wording, strategy: Strategy, effect: RuleEffect): string {
  const t = wording.words.system;
  const sentences = sentencesOf(wording, strategy).filter(({ rules }) => rules.includes(effect.rule));
  const steps = sentences.flatMap(({ text, step }) => (step ? [{ text, ...step }] : []));
  if (steps.length === 0 || effect.did !== "bet") {
    return sentences.flatMap(({ text, step }) => (step?.index ? [] : text)).join(" ");
  }
  // A step that takes a bet down has a rung, and a number that is left off has none.
  if (!effect.amount && effect.rung === undefined) return t.uncovered;
  const { bet, rung = 0 } = effect;
  const step = steps.findLast(({ index, stakes }) => (rung > 0 ? index <= rung : index === 0 && stakes[bet]));
  return step?.text ?? t.notYet;
}
