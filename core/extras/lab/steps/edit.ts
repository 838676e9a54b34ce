// The changes that the builder makes to a system.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import { limitsOn } from "../../../games/casino-craps/betting.ts";
import type { BetId } from "../../../table/table.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import type { After, Cause, Step, System } from "./format.ts";
import { chipOn, isLayout, stakeFor } from "./system.ts";

export const newSystem = (min: number): System => ({ min, steps: [{}] });

/** A file has no way to write a field that is undefined. */
export function without<Fields extends object>(fields: Fields, field: keyof Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => key !== field)) as Fields;
}

function leastOn(id: BetId, min: number): number {
  const bet = EVERY_BET.get(id);
  return bet ? limitsOn({ min }, bet).min : 1;
}

/** Raised to a proper stake. For 0, the bet comes down. */
export const withStake = (layout: Amounts, id: BetId, chips: number): Amounts =>
  chips > 0 ? { ...layout, [id]: stakeFor(id, chips) } : without(layout, id);

/** As at a table, a first chip is made up to the minimum. */
export function withChip(layout: Amounts, id: BetId, chip: number, min: number): Amounts {
  return withStake(layout, id, Math.max((layout[id] ?? 0) + chipOn(id, chip), chipOn(id, leastOn(id, min))));
}

/** A spread takes the place of every number that was placed. */
export function withSpread(layout: Amounts, spread: Amounts): Amounts {
  const others = Object.entries(layout).filter(([id]) => EVERY_BET.get(id)?.family !== "place");
  return { ...Object.fromEntries(others), ...spread };
}

/** A stake that the table would refuse brings its minimum down, and no other amount changes with it. */
export function withStep(system: System, index: number, step: Step): System {
  const stakes = isLayout(step) ? Object.entries(step) : [];
  const mins = stakes.filter(([id, chips]) => chips < leastOn(id, system.min)).map(([id, chips]) => minFor(id, chips));
  return { ...system, min: Math.min(system.min, ...mins), steps: system.steps.toSpliced(index, 1, step) };
}

/** 12 on the 6 is the least bet at a table of 10. */
const minFor = (id: BetId, chips: number): number => (chipOn(id, chips) > chips ? Math.floor((chips * 5) / 6) : chips);

export function withoutStep(system: System, index: number): System {
  const steps = system.steps.toSpliced(index, 1);
  const { loop = 1 } = system;
  if (steps.length === 1 || !system.loop) return { ...without(system, "loop"), steps };
  return { ...system, steps, loop: Math.min(loop > index + 1 ? loop - 1 : loop, steps.length) };
}

/** Whoever goes up a step on a loss does not mean to go up on a win as well. */
export function withTurn<Name extends Cause>(system: System, cause: Name, turn: After[Name]): System {
  const chases = cause === "loss" && typeof turn === "number" && turn > 0;
  const after: After = { ...(chases && { hit: "again" }), ...system.after, [cause]: turn };
  return { ...system, after: turn === undefined ? without(after, cause) : after };
}
