// How a game reads the house rules that someone has asked for.
import { isWhole } from "../maths/whole.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { LARGEST_BET } from "./limits.ts";
import type { Rules, RuleValue } from "./table.ts";

/** Rules that every table of a game has, each with its values. The first value is the usual one. */
type Choices = Readonly<Record<string, readonly RuleValue[]>>;

export type Chosen<C extends Choices> = { readonly [Rule in keyof C]: C[Rule][number] };

/** Says what is wrong with the value that was given for a rule or a setting, if anything is. */
type Check = (name: string, value: RuleValue) => Refusal | undefined;

export function oneOf(values: readonly RuleValue[]): Check {
  const listed = JSON.stringify(values).slice(1, -1);
  return (rule, value) => (values.includes(value) ? undefined : refuse("badRule", { rule, values: listed }));
}

export function within({ least, most }: { readonly least: number; readonly most: number }): Check {
  return (setting, value) => (isWhole(value, least, most) ? undefined : refuse("badSetting", { setting, least, most }));
}

export const LIMIT_RULES = ["min", "max"] as const;

/** A table's minimum and maximum. */
export type BetLimits = { readonly min?: number; readonly max?: number };

const checkLimit: Check = (rule, chips) =>
  isWhole(chips, 1, LARGEST_BET) ? undefined : refuse("badLimit", { rule, most: LARGEST_BET });

export const LIMIT_CHECKS = { min: checkLimit, max: checkLimit };

export function refuseOutside({ min = 1, max = LARGEST_BET }: BetLimits, amount: number): Refusal | undefined {
  if (amount < min) return refuse("belowMinimum", { min });
  return amount > max ? refuse("aboveMaximum", { max }) : undefined;
}

/**
 * Checks the rules that were asked for, and fills in the usual `choices`. An `optional` rule that was not asked for is
 * left out, as it is at every table from before the rule existed.
 */
export function choose<R>(asked: Rules, choices: Choices, optional: Readonly<Record<string, Check>>): R | Refusal {
  const known = [...Object.keys(choices), ...Object.keys(optional)];
  const stranger = Object.keys(asked).find((rule) => !known.includes(rule));
  if (stranger !== undefined) return refuse("unknownRule", { rule: stranger, known: known.join(", ") || "none" });

  const rules: Record<string, RuleValue> = {};
  for (const rule of known) {
    const values = choices[rule] ?? [];
    const { [rule]: value = values[0] } = asked;
    if (value === undefined) continue;
    const refusal = (optional[rule] ?? oneOf(values))(rule, value);
    if (refusal) return refusal;
    rules[rule] = value;
  }
  const { min = 1, max = LARGEST_BET }: BetLimits = rules;
  return min > max ? refuse("limitsCross", { min, max }) : (rules as R);
}
