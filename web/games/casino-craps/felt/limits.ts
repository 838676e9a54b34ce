import { type BetLimits, LIMIT_RULES } from "../../../../core/table/bet-limits.ts";
import { count } from "../../../../core/words/numbers.ts";
import { words } from "../../../words/index.ts";

/** The table's placard. It is empty where there are no limits. */
export const limitsOf = (rules: BetLimits): string =>
  LIMIT_RULES.flatMap((rule) => (rules[rule] ? `${words().casino.limits[rule]} ${count(rules[rule])}` : [])).join(
    " · ",
  );
