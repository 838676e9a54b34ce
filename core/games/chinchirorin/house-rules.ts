// A group's own changes to a rule set: what its strongest and weakest hands pay, and who takes a tie.
import type { Hand } from "./hands.ts";
import { type RuleSet, type Rung, rungOf, SETS, type SetName } from "./sets.ts";

/** The hands whose multiple each rule sets. */
const HANDS = {
  tripleOne: ["triple-1"],
  triples: ["triple-6", "triple-5", "triple-4", "triple-3", "triple-2"],
  highRun: ["high-run"],
  lowRun: ["low-run"],
} as const satisfies Record<string, readonly Hand[]>;

export type MultipleRule = keyof typeof HANDS;

export const MULTIPLE_RULES = Object.keys(HANDS) as MultipleRule[];
export const MULTIPLE = { least: 1, most: 10 } as const;
export const TIES = ["push", "banker"] as const;

/** A rule that is left out is as the set has it. */
export type HouseRules = Partial<Record<MultipleRule, number>> & { readonly ties?: (typeof TIES)[number] };

/** Whether the hand's multiple is one that its thrower pays. */
const isLosing = ({ loses, outright }: Rung): boolean => loses !== undefined || outright === "lose";

/** The multiple that a rule's hands have in this set, and whether they lose it. */
export function multipleIn(set: RuleSet, rule: MultipleRule): { readonly multiple: number; readonly loses: boolean } {
  const rung = rungOf(set, HANDS[rule][0]);
  return { multiple: rung.loses ?? rung.wins ?? 1, loses: isLosing(rung) };
}

/** The rung with its multiples changed. Hands that no longer pay alike are parted, the dearer first. */
function changed(rung: Rung, rules: HouseRules): Rung[] {
  const side = isLosing(rung) ? "loses" : "wins";
  const multipleOf = (hand: Hand): number => {
    const rule = MULTIPLE_RULES.find((each) => HANDS[each].some((one) => one === hand));
    return (rule && rules[rule]) ?? rung[side] ?? 1;
  };
  return [...new Set(rung.hands.map(multipleOf))]
    .sort((a, b) => b - a)
    .map((multiple) => ({
      ...rung,
      hands: rung.hands.filter((hand) => multipleOf(hand) === multiple),
      [side]: multiple,
    }));
}

export function setUnder(rules: HouseRules & { readonly set: SetName }): RuleSet {
  const set = SETS[rules.set];
  const hasMultiples = MULTIPLE_RULES.some((rule) => rules[rule]);
  const ladder = hasMultiples ? set.ladder.flatMap((rung) => changed(rung, rules)) : set.ladder;
  return { ...set, ladder, ...(rules.ties === "banker" && { bankerTakesTies: true }) };
}

/** Whether the house rules make any difference to the set. */
export function differsFromSet(rules: HouseRules & { readonly set: SetName }): boolean {
  const differs = (rule: MultipleRule): boolean =>
    !!rules[rule] && rules[rule] !== multipleIn(SETS[rules.set], rule).multiple;
  return rules.ties === "banker" || MULTIPLE_RULES.some(differs);
}
