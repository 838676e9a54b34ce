import { type Refusal, refuse } from "../refusal.ts";
import { LARGEST_BET } from "./limits.ts";
import type { Rules } from "./table.ts";

export const LIMIT_RULES = ["min", "max"] as const;

/** A table's minimum and maximum. One that was not asked for is left out, as at every table from before they existed. */
export type BetLimits = { readonly min?: number; readonly max?: number };

export function readLimits(asked: Rules): BetLimits | Refusal {
  const limits: { min?: number; max?: number } = {};
  for (const rule of LIMIT_RULES) {
    const chips = asked[rule];
    if (chips === undefined) continue;
    const isWhole = typeof chips === "number" && Number.isInteger(chips);
    if (!isWhole || chips < 1 || chips > LARGEST_BET) return refuse("badLimit", { rule, most: LARGEST_BET });
    limits[rule] = chips;
  }
  const { min = 1, max = LARGEST_BET } = limits;
  return min > max ? refuse("limitsCross", { min, max }) : limits;
}

export function refuseOutside({ min = 1, max = LARGEST_BET }: BetLimits, amount: number): Refusal | undefined {
  if (amount < min) return refuse("belowMinimum", { min });
  return amount > max ? refuse("aboveMaximum", { max }) : undefined;
}
