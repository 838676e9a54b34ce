// What a group of bets leaves unsaid.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import type { Family } from "../../../games/casino-craps/kinds.ts";
import type { BetId } from "../../../table/table.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import {
  type After,
  CAUSES,
  type Cause,
  type Go,
  type Group,
  LINES,
  type LineBet,
  PLACEABLE,
  type Step,
  type When,
} from "./format.ts";

/** The state of the game in which a bet goes up. */
export type Timing = "come-out" | "point-on" | "new-shooter" | "always";

/** The table takes these families at one time only. */
const TIMINGS: Partial<Record<Family, Timing>> = {
  pass: "come-out",
  "dont-pass": "come-out",
  come: "point-on",
  "dont-come": "point-on",
  fire: "new-shooter",
  sweep: "new-shooter",
};

export const USUAL_COME_BETS = 2;

/** The bets that "press-6-8" presses. */
export const PAIR: readonly BetId[] = ["place-6", "place-8"];

export const isLayout = (step: Step | undefined): step is Amounts => typeof step === "object";

export const totalOfBets = (layout: Amounts): number => Object.values(layout).reduce((sum, chips) => sum + chips, 0);

/** A placed or a bought number. */
export const isNumber = (id: BetId): boolean => EVERY_BET.get(id)?.worksOnComeOut === false;

export const isCome = (id: BetId): id is "come" | "dont-come" => id === "come" || id === "dont-come";

/** The layout that a step has, or that it presses. */
export const layoutOfStep = ({ steps }: Group, step: number): Amounts =>
  steps.slice(0, step + 1).findLast(isLayout) ?? {};

/** Every bet of any step, in the order of the felt. */
export function betsIn({ steps }: Group): BetId[] {
  const layouts = steps.filter(isLayout);
  return PLACEABLE.filter((id) => layouts.some((layout) => layout[id]));
}

/** The bets whose results move the steps. Beside numbers, a line bet's win is not what players call a hit. */
export function watchedIn(group: Group): BetId[] {
  const bets = betsIn(group);
  const chosen = [bets.filter((id) => group.hitsOn?.includes(id)), bets.filter(isNumber)];
  return chosen.find((some) => some.length > 0) ?? bets;
}

/** Whether several bets each go through the steps by themselves. */
export const goesApart = (group: Group): boolean => group.each === true && watchedIn(group).length > 1;

export const mayRise = ({ steps }: Group): boolean => steps.length > 1 && steps.every(isLayout);

export const whenOf = (group: Group): When => group.when ?? (betsIn(group).some(isNumber) ? "point-on" : "always");

/** Whether the group's numbers are called on for come-outs. */
export const worksComeOuts = (group: Group): boolean => whenOf(group) === "always" || whenOf(group) === "come-out";

export function fixedTiming(id: BetId): Timing | undefined {
  const family = EVERY_BET.get(id)?.family;
  return family && TIMINGS[family];
}

export function timingOf(group: Group, id: BetId): Timing {
  const when = whenOf(group);
  return fixedTiming(id) ?? (typeof when === "string" ? when : "afterPoint" in when ? "point-on" : "always");
}

/** The count of throws that a bet goes by. Throws after the point mean nothing to a bet that is made before it. */
export function countFor(group: Group, id: BetId): Exclude<When, string> | null {
  const when = whenOf(group);
  return typeof when === "string" || ("afterPoint" in when && timingOf(group, id) !== "point-on") ? null : when;
}

/** The odds behind those line bets that the group makes. */
export function oddsIn(group: Group): [LineBet, number | "full"][] {
  const { odds } = group;
  return LINES.flatMap((line) => {
    const multiple = typeof odds === "object" ? odds[line] : odds;
    return multiple && betsIn(group).includes(line) ? [[line, multiple]] : [];
  });
}

type Usual = "hit" | "loss" | "seven-out" | "point-made";

/** Unless it is told otherwise, a group of numbers starts again with each shooter, and any other after a loss. */
export function afterIn(group: Group): After & { [Cause in Usual]: NonNullable<After[Cause]> } {
  const { hit = 1, loss, "seven-out": sevenOut, "point-made": made = 0, ...counted } = group.after ?? {};
  const ofNumbers = watchedIn(group).some(isNumber);
  // With nothing on the felt, no loss would ever come.
  const comesDown = group.steps.some((step) => isLayout(step) && totalOfBets(step) === 0);
  return {
    hit,
    loss: loss ?? (ofNumbers ? 0 : "again"),
    "seven-out": sevenOut ?? (comesDown || (ofNumbers && !(loss && typeof loss === "number")) ? "again" : 0),
    "point-made": made,
    ...counted,
  };
}

export function goAfter(group: Group, cause: Cause): Go {
  const said = afterIn(group)[cause] ?? 0;
  return typeof said === "object" ? said.go : said;
}

/** Whether nothing but a hit goes up a step, and nothing goes down, so that a step is known by its hit. */
export const countsHits = (group: Group): boolean =>
  CAUSES.every((cause) => {
    const go = goAfter(group, cause);
    return cause === "hit" ? go === 1 : typeof go === "string" || go === 0;
  });

/** Numbers are hit, and other bets win. */
export const hitIn = (group: Group): "hit" | "win" => (watchedIn(group).some(isNumber) ? "hit" : "win");
