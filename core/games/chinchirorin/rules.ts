import { isRefusal, type Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refuse.ts";
import { type BetLimits, LIMIT_RULES, readLimits } from "../../table/bet-limits.ts";
import { type Chosen, choose } from "../../table/choices.ts";
import { LENGTH } from "../../table/limits.ts";
import type { Rules } from "../../table/table.ts";
import { SET_NAMES, SETS } from "./sets.ts";

export const BOWL_CHOICES = { set: SET_NAMES, bank: ["house", "rotating", "until-beaten"] } as const;
export const USUAL_ANTE = 10;

export type BowlRules = Chosen<typeof BOWL_CHOICES> &
  BetLimits & {
    readonly ante: number;
    /** The least stake doubles after every so many rounds. */
    readonly rise?: number;
  };

const isUpTo = (value: unknown, most: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;

export function readRules(asked: Rules, chips: number): BowlRules | Refusal {
  const chosen = choose(BOWL_CHOICES, asked, ["ante", ...LIMIT_RULES, "rise"]);
  if (isRefusal(chosen)) return chosen;
  const limits = readLimits(asked);
  if (isRefusal(limits)) return limits;
  const { min = 1, max = Infinity } = limits;
  // A rebuy only brings a rack back to the starting chips, so nobody could ever stake.
  if (min > chips) return refuse("minimumTooHigh", { chips });

  const { ante = Math.max(min, Math.min(USUAL_ANTE, chips, max)), rise } = asked;
  if (!isUpTo(ante, chips)) return refuse("badAnte", { chips });
  if (SETS[chosen.set].pot && (ante < min || ante > max)) return refuse("anteOutside");
  if (rise === undefined) return { ...chosen, ante, ...limits };
  if (!isUpTo(rise, LENGTH.most)) return refuse("badSetting", { setting: "rise", ...LENGTH });
  return { ...chosen, ante, ...limits, rise };
}
