import { isWhole } from "../../maths/whole.ts";
import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { type BetLimits, type Chosen, choose, LIMIT_CHECKS, oneOf, within } from "../../table/choices.ts";
import { LENGTH, SEATS } from "../../table/limits.ts";
import type { Rules } from "../../table/table.ts";
import { type Hand, type RuleSet, type Rung, rungOf, SET_NAMES, SETS, type SetName } from "./sets.ts";

/** House rules change what a set's strongest and weakest hands pay. These are the hands whose multiple each rule sets. */
const HANDS = {
  tripleOne: ["triple-1"],
  triples: ["triple-6", "triple-5", "triple-4", "triple-3", "triple-2"],
  highRun: ["high-run"],
  lowRun: ["low-run"],
} as const satisfies Record<string, readonly Hand[]>;

export type MultipleRule = keyof typeof HANDS;

export const MULTIPLE_RULES = Object.keys(HANDS) as MultipleRule[];
const MULTIPLE = { least: 1, most: 10 } as const;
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

export const BOWL_CHOICES = { set: SET_NAMES, bank: ["house", "rotating", "until-beaten"] } as const;
export const STAKES = ["level", "rising"] as const;
export const USUAL_ANTE = 10;
export const HOUSE_RULES = [...MULTIPLE_RULES, "ties"] as const;

export type BowlRules = Chosen<typeof BOWL_CHOICES> &
  BetLimits &
  HouseRules & {
    readonly ante: number;
    /** Level unless given. Rising stakes also fit the match's length to the players: see bank.ts. */
    readonly stakes?: (typeof STAKES)[number];
    /** The least stake doubles after every so many rounds. */
    readonly rise?: number;
    /** The seat, counted from 1, whose turn to bank comes first. */
    readonly firstBanker?: number;
  };

/**
 * The opening minimum and the length that make a good match of rising stakes, as test/bench/match.ts measures it.
 * Multiples move more chips, and the Japanese set's many outright hands make its rounds short.
 */
export function usualMatch(set: SetName, chips: number): { readonly min: number; readonly length: number } {
  const share = SETS[set].ladder.some(({ wins = 1 }) => wins > 1) ? 0.015 : 0.025;
  return { min: Math.max(1, Math.round(chips * share)), length: set === "japanese" ? 21 : 18 };
}

export function readRules(asked: Rules, chips: number): BowlRules | Refusal {
  const rules = choose<Omit<BowlRules, "ante"> & { ante?: number }>(asked, BOWL_CHOICES, {
    ante: (_, ante) => (isWhole(ante, 1, chips) ? undefined : refuse("badAnte", { chips })),
    ...LIMIT_CHECKS,
    stakes: oneOf(STAKES),
    rise: within(LENGTH),
    firstBanker: within({ least: 1, most: SEATS }),
    ...Object.fromEntries(MULTIPLE_RULES.map((rule) => [rule, within(MULTIPLE)])),
    ties: oneOf(TIES),
  });
  if (isRefusal(rules)) return rules;
  const { min = 1, max = Infinity, ante = Math.max(min, Math.min(USUAL_ANTE, chips, max)) } = rules;
  // A rebuy only brings a rack back to the starting chips, so nobody could ever stake.
  if (min > chips) return refuse("minimumTooHigh", { chips });
  if (!SETS[rules.set].pot) return { ...rules, ante };

  if (ante < min || ante > max) return refuse("anteOutside");
  const rule = HOUSE_RULES.find((each) => each in rules);
  return rule ? refuse("potHasNoBanker", { rule }) : { ...rules, ante };
}
