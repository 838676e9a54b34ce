// The changes that the builder makes to a system.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import { limitsOn } from "../../../games/casino-craps/betting.ts";
import { type Bet, betOn } from "../../../games/casino-craps/kinds.ts";
import type { BetId } from "../../../table/table.ts";
import type { Stakes } from "../setup.ts";
import { fixedStake } from "../strategy/amounts.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import type { After, Cause, Group, Step, System } from "./format.ts";
import { isLayout, mayRise } from "./group.ts";
import { stepStakes } from "./ladder.ts";

export const NEW_GROUP: Group = { steps: [{}] };

/** Removes a field. Setting it to undefined would not do, since a strategy's file cannot say that. */
export function without<Fields extends object>(fields: Fields, field: keyof Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => key !== field)) as Fields;
}

const leastOn = (id: BetId, min: number): number => limitsOn({ min }, EVERY_BET.get(id) as Bet).min;

/** A chip as a dealer puts it on this bet: 25 is 30 on the 6, and 5 is 8 on the Horn. */
function chipOn(id: BetId, chip: number): number {
  const bet = EVERY_BET.get(id) as Bet;
  return fixedStake({ units: 1, round: bet.family === "place" ? "up" : "none" }, bet, chip);
}

export const spreadOf = (numbers: readonly number[], chip: number): Amounts =>
  Object.fromEntries(numbers.map((number) => betOn("place", number)).map((id) => [id, chipOn(id, chip)]));

/** Sets a stake. A stake of 0 takes the bet down. */
export const withStake = (layout: Amounts, id: BetId, chips: number): Amounts =>
  chips > 0 ? { ...layout, [id]: chips } : without(layout, id);

/** As at a table, a first chip is made up to the minimum. */
export const withChip = (layout: Amounts, id: BetId, chip: number, min: number): Amounts =>
  withStake(layout, id, Math.max((layout[id] ?? 0) + chipOn(id, chip), chipOn(id, leastOn(id, min))));

/** A spread takes the place of every number that was placed. */
export function withSpread(layout: Amounts, spread: Amounts): Amounts {
  const others = Object.entries(layout).filter(([id]) => EVERY_BET.get(id)?.family !== "place");
  return { ...Object.fromEntries(others), ...spread };
}

export const withStep = (group: Group, index: number, step: Step): Group => ({
  ...group,
  steps: group.steps.toSpliced(index, 1, step),
});

export function withoutStep(group: Group, index: number): Group {
  const { loop } = group;
  const rest = { ...without(group, "loop"), steps: group.steps.toSpliced(index, 1) };
  if (!loop || rest.steps.length === 1) return rest;
  if (loop === "rise") return mayRise(rest) ? { ...rest, loop } : rest;
  return { ...rest, loop: Math.min(loop > index + 1 ? loop - 1 : loop, rest.steps.length) };
}

/** Sets what follows a cause. Whoever goes up a step on a loss does not mean to go up on a win as well. */
export function withTurn<Name extends Cause>(group: Group, cause: Name, turn: After[Name]): Group {
  const chases = cause === "loss" && typeof turn === "number" && turn > 0;
  const after: After = { ...(chases && { hit: "again" }), ...group.after, [cause]: turn };
  return { ...group, after: turn === undefined ? without(after, cause) : after };
}

/** A system that follows the minimum, as the chips that it bets at this table. They then stay as they are. */
export function inChipsAt(system: System, table: Stakes["rules"]): System {
  const { min, groups, leave } = system;
  if (!min) return system;
  const rules = without(table, "max");
  const limits = Object.entries(leave ?? {}).map(([at, chips]) => [at, Math.ceil((chips * rules.min) / min)]);
  return {
    groups: groups.map((group) => {
      const stakes = stepStakes(group, min, rules);
      return { ...group, steps: group.steps.map((step, index) => (isLayout(step) ? (stakes[index] ?? step) : step)) };
    }),
    ...(leave && { leave: Object.fromEntries(limits) }),
  };
}

/** The bets of a system that are under a table's minimum, and the highest minimum at which none is. */
export function underMinimum({ groups }: System, min: number): { bets: BetId[]; suits: number } | null {
  const stakes = groups.flatMap(({ steps }) => steps.filter(isLayout)).flatMap((layout) => Object.entries(layout));
  const under = stakes.filter(([id, chips]) => chips < leastOn(id, min));
  // 12 on the 6 is the least bet at a table of 10.
  const mins = under.map(([id, chips]) => (chipOn(id, 5) === 6 ? Math.ceil((chips * 5) / 6) : chips));
  return under.length > 0 ? { bets: [...new Set(under.map(([id]) => id))], suits: Math.min(...mins) } : null;
}

/** Scales every bet alike, so that the smallest meets this table's minimum. The limits for leaving stay. */
export function raisedToMinimum(system: System, rules: Stakes["rules"]): System {
  const under = underMinimum(system, rules.min);
  return under ? { ...system, groups: inChipsAt({ ...system, min: under.suits }, rules).groups } : system;
}
