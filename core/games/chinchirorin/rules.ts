import { isRefusal, type Refusal, refuse } from "../../refusal.ts";
import { type BetLimits, LIMIT_RULES, readLimits } from "../../table/bet-limits.ts";
import { type Chosen, choose, readCounts } from "../../table/choices.ts";
import { LENGTH, SEATS } from "../../table/limits.ts";
import type { Rules } from "../../table/table.ts";
import { type HouseRules, MULTIPLE, MULTIPLE_RULES, TIES } from "./house-rules.ts";
import { SET_NAMES, SETS, type SetName } from "./sets.ts";

export const BOWL_CHOICES = { set: SET_NAMES, bank: ["house", "rotating", "until-beaten"] } as const;
export const STAKES = ["level", "rising"] as const;
export const USUAL_ANTE = 10;
export const HOUSE_RULES = [...MULTIPLE_RULES, "ties"] as const;

export type BowlRules = Chosen<typeof BOWL_CHOICES> &
  BetLimits &
  HouseRules & {
    readonly ante: number;
    /** Level unless given. Rising stakes also fit the match's length to the players: see schedule.ts. */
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

const isUpTo = (value: unknown, most: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;

export function readRules(asked: Rules, chips: number): BowlRules | Refusal {
  const chosen = choose(BOWL_CHOICES, asked, ["ante", ...LIMIT_RULES, "stakes", "rise", "firstBanker", ...HOUSE_RULES]);
  if (isRefusal(chosen)) return chosen;
  const limits = readLimits(asked);
  if (isRefusal(limits)) return limits;
  const { min = 1, max = Infinity } = limits;
  // A rebuy only brings a rack back to the starting chips, so nobody could ever stake.
  if (min > chips) return refuse("minimumTooHigh", { chips });

  const { ante = Math.max(min, Math.min(USUAL_ANTE, chips, max)) } = asked;
  if (!isUpTo(ante, chips)) return refuse("badAnte", { chips });
  if (SETS[chosen.set].pot && (ante < min || ante > max)) return refuse("anteOutside");
  const counts = readCounts({ rise: LENGTH, firstBanker: { least: 1, most: SEATS } }, asked);
  if (isRefusal(counts)) return counts;
  const stakes = asked.stakes === undefined ? {} : choose({ stakes: STAKES }, { stakes: asked.stakes });
  if (isRefusal(stakes)) return stakes;
  const own = readHouseRules(chosen.set, asked);
  return isRefusal(own) ? own : { ...chosen, ante, ...limits, ...stakes, ...counts, ...own };
}

function readHouseRules(set: SetName, asked: Rules): HouseRules | Refusal {
  const rule = HOUSE_RULES.find((each) => asked[each] !== undefined);
  if (rule && SETS[set].pot) return refuse("potHasNoBanker", { rule });
  const multiples = readCounts({ tripleOne: MULTIPLE, triples: MULTIPLE, highRun: MULTIPLE, lowRun: MULTIPLE }, asked);
  if (isRefusal(multiples) || asked.ties === undefined) return multiples;
  const ties = choose({ ties: TIES }, { ties: asked.ties });
  return isRefusal(ties) ? ties : { ...multiples, ...ties };
}
