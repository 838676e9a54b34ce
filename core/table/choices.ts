import { type Refusal, refuse } from "../refusal.ts";
import { type Dated, type Editioned, offers } from "./editions.ts";
import type { Rules, RuleValue } from "./table.ts";

type Choices = Readonly<Record<string, readonly RuleValue[]>>;

export type Chosen<C extends Choices> = { readonly [Rule in keyof C]: C[Rule][number] };

/** A house rule that a later edition brought, or the values that one gave to an older rule. */
export interface LaterRule extends Required<Dated> {
  readonly rule: string;
  readonly values?: readonly RuleValue[];
}

export function refuseLater(later: readonly LaterRule[], rules: Rules, table: Editioned): Refusal | undefined {
  const isAsked = ({ rule, values }: LaterRule): boolean =>
    rule in rules && (values?.some((value) => value === rules[rule]) ?? true);
  const lacking = later.find((each) => isAsked(each) && !offers(table, each));
  return lacking && refuse("laterRule", { rule: lacking.rule, edition: lacking.since });
}

/** Reads rules that are whole numbers. One that was not asked for is left out, as at tables from before it existed. */
export function readCounts<Rule extends string>(
  ranges: Readonly<Record<Rule, Range>>,
  asked: Rules,
): Partial<Record<Rule, number>> | Refusal {
  const counts: Partial<Record<Rule, number>> = {};
  for (const rule of Object.keys(ranges) as Rule[]) {
    const value = asked[rule];
    if (value === undefined) continue;
    const refusal = refuseOutOfRange(rule, value, ranges[rule]);
    if (refusal) return refusal;
    counts[rule] = Number(value);
  }
  return counts;
}

interface Range {
  readonly least: number;
  readonly most: number;
}

export function refuseOutOfRange(setting: string, value: RuleValue, { least, most }: Range): Refusal | undefined {
  const within = typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
  return within ? undefined : refuse("badSetting", { setting, least, most });
}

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
