// What a system leaves unsaid, and its amounts at another table.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import { betOn, type Family } from "../../../games/casino-craps/kinds.ts";
import type { BetId } from "../../../table/table.ts";
import { fixedStake, stakeOfUnits } from "../strategy/amounts.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import { type After, type Cause, type Go, LINES, type LineBet, PLACEABLE, type Step, type System } from "./format.ts";

/** When a bet goes up. */
export type Timing = "come-out" | "point-on" | "new-shooter" | "always";

/** The table takes these at one time only. */
const TIMINGS: Partial<Record<Family, Timing>> = {
  pass: "come-out",
  "dont-pass": "come-out",
  come: "point-on",
  "dont-come": "point-on",
  fire: "new-shooter",
  sweep: "new-shooter",
};

export const USUAL_COME_BETS = 2;

export const isLayout = (step: Step | undefined): step is Amounts => typeof step === "object";

export const totalOfBets = (layout: Amounts): number => Object.values(layout).reduce((sum, chips) => sum + chips, 0);

/** A placed or a bought number. */
export const isNumber = (id: BetId): boolean => EVERY_BET.get(id)?.worksOnComeOut === false;

export const isCome = (id: BetId): id is "come" | "dont-come" => id === "come" || id === "dont-come";

/** The layout that a step has, or that it presses. */
export const layoutAt = ({ steps }: System, step: number): Amounts => steps.slice(0, step + 1).findLast(isLayout) ?? {};

/** Every bet of any step, in the order of the felt. */
export function betsIn({ steps }: System): BetId[] {
  const layouts = steps.filter(isLayout);
  return PLACEABLE.filter((id) => layouts.some((layout) => layout[id]));
}

/** The bets whose results move the steps. Beside numbers, a line bet's win is not what players call a hit. */
export function watchedIn(system: System): BetId[] {
  const bets = betsIn(system);
  const chosen = [bets.filter((id) => system.hitsOn?.includes(id)), bets.filter(isNumber)];
  return chosen.find((some) => some.length > 0) ?? bets;
}

export const playsComeOuts = (system: System): boolean => system.comeOut ?? !betsIn(system).some(isNumber);

/** Whether a line or come bet of its own can come to lie on a number that it has placed. */
export const mayDoubleUp = (system: System): boolean =>
  betsIn(system).some(isNumber) && betsIn(system).some((id) => id === "pass" || id === "come");

export const skipsCovered = (system: System): boolean => system.uncovered === true && mayDoubleUp(system);

/** Whether the table leaves it to the player when this bet goes up. */
export const isUntimed = (id: BetId): boolean => !fixedTiming(id);

function fixedTiming(id: BetId): Timing | undefined {
  const family = EVERY_BET.get(id)?.family;
  return family && TIMINGS[family];
}

export const timingOf = (system: System, id: BetId): Timing =>
  fixedTiming(id) ?? (playsComeOuts(system) ? "always" : "point-on");

/** The odds behind those line bets that the system makes. */
export function oddsIn(system: System): [LineBet, number | "full"][] {
  const bets = betsIn(system);
  return LINES.flatMap((line) => {
    const multiple = system.odds?.[line];
    return multiple && bets.includes(line) ? [[line, multiple]] : [];
  });
}

type Usual = "hit" | "loss" | "seven-out" | "point-made";

/** Unless it is told otherwise, a system of numbers starts again with each shooter, and any other after a loss. */
export function afterIn(system: System): After & { [Cause in Usual]: NonNullable<After[Cause]> } {
  const { hit = 1, loss, "seven-out": sevenOut, "point-made": made = 0, ...counted } = system.after ?? {};
  const ofNumbers = watchedIn(system).some(isNumber);
  // With nothing on the felt, no loss would ever come.
  const comesDown = system.steps.some((step) => isLayout(step) && totalOfBets(step) === 0);
  return {
    hit,
    loss: loss ?? (ofNumbers ? 0 : "again"),
    "seven-out": sevenOut ?? (comesDown || (ofNumbers && !(loss && typeof loss === "number")) ? "again" : 0),
    "point-made": made,
    ...counted,
  };
}

export function goAfter(system: System, cause: Cause): Go {
  const said = afterIn(system)[cause] ?? 0;
  return typeof said === "object" ? said.go : said;
}

/** A chip as a dealer puts it on this bet: 25 is 30 on the 6. */
export function chipOn(id: BetId, chip: number): number {
  const bet = EVERY_BET.get(id);
  return bet ? fixedStake({ units: 1 }, bet, chip) : chip;
}

export const spreadOf = (numbers: readonly number[], chip: number): Amounts =>
  Object.fromEntries(numbers.map((number) => betOn("place", number)).map((id) => [id, chipOn(id, chip)]));

/** The least proper stake that is at least so many chips. */
export const stakeFor = (id: BetId, chips: number): number => stakeOfUnits(EVERY_BET.get(id), chips, 1);

export const mapLayout = (layout: Amounts, chipsOn: (id: BetId, chips: number) => number): Amounts =>
  Object.fromEntries(Object.entries(layout).map(([id, chips]) => [id, stakeFor(id, chipsOn(id, chips))]));

/** The system in the chips that it bets at a table of this minimum. */
export function scaledTo(system: System, min: number): System {
  const scaled = (chips: number): number => (chips * min) / system.min;
  const steps = system.steps.map((step) => (isLayout(step) ? mapLayout(step, (_, chips) => scaled(chips)) : step));
  const limits = Object.entries(system.leave ?? {}).map(([at, chips]) => [at, Math.ceil(scaled(chips))]);
  return { ...system, min, steps, ...(system.leave && { leave: Object.fromEntries(limits) }) };
}
