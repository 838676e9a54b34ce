import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refuse.ts";
import type { Rules, RuleValue } from "./table.ts";

type Choices = Readonly<Record<string, readonly RuleValue[]>>;

export type Chosen<C extends Choices> = { readonly [Rule in keyof C]: C[Rule][number] };

/** Checks asked-for rules against their lists. `others` are rules that the game checks by itself. */
export function choose<C extends Choices>(
  choices: C,
  asked: Rules,
  others: readonly string[] = [],
): Chosen<C> | Refusal {
  const known = [...Object.keys(choices), ...others];
  const stranger = Object.keys(asked).find((rule) => !known.includes(rule));
  if (stranger !== undefined) return refuse("unknownRule", { rule: stranger, known: known.join(", ") || "none" });

  const chosen: Record<string, RuleValue> = {};
  for (const [rule, values] of Object.entries(choices)) {
    const value = values.find((each) => asked[rule] === undefined || each === asked[rule]);
    if (value === undefined) return refuse("badRule", { rule, values: JSON.stringify(values).slice(1, -1) });
    chosen[rule] = value;
  }
  return chosen as Chosen<C>;
}
