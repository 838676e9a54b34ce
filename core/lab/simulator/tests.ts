// Conditions, made ready for one situation. What the situation decides is decided here, and not at each throw.
import { betOn } from "../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../games/casino-craps/layout.ts";
import type { Situation } from "../../games/casino-craps/state.ts";
import type { Stakes } from "../setup.ts";
import { rangeOf, stakeOfUnits } from "../strategy/amounts.ts";
import type { Comparison, Condition } from "../strategy/format.ts";
import type { Seat } from "./seat.ts";
import { familyIn, type Spots } from "./spot.ts";

export type Test = boolean | (() => boolean);

/** The state of a session, which tests and steps close over. */
export interface Felt {
  readonly rules: Stakes["rules"];
  readonly seat: Seat;
  readonly spots: Spots;
  readonly counters: Map<string, { value: number }>;
}

export function counterOf({ counters }: Felt, name: string): { value: number } {
  const counter = counters.get(name) ?? { value: 0 };
  counters.set(name, counter);
  return counter;
}

/** `decisive` is the answer that any one test can force: true for "or", and false for "and". */
function joined(tests: readonly Test[], decisive: boolean): Test {
  if (tests.includes(decisive)) return decisive;
  const open = tests.filter((test) => typeof test === "function");
  if (open.length === 0) return !decisive;
  return open.reduce((first, second) => (decisive ? () => first() || second() : () => first() && second()));
}

export function allOf(conditions: readonly Condition[], felt: Felt, situation: Situation): Test {
  return joined(
    conditions.map((condition) => testOf(condition, felt, situation)),
    false,
  );
}

export function coverOf(number: number, { spots }: Felt, { point }: Situation): Test {
  const covers = [spots.get(betOn("come", number)), point === number ? spots.get("pass") : undefined];
  return joined(
    covers.map((spot) => spot !== undefined && (() => spot.stake > 0)),
    true,
  );
}

function testOf(condition: Condition, felt: Felt, situation: Situation): Test {
  const test = plainTestOf(condition, felt, situation);
  if (!condition.not) return test;
  return typeof test === "boolean" ? !test : () => !test();
}

function comparing(measure: () => number, is: Comparison, value: number): Test {
  const [least, most] = rangeOf(is, value);
  return () => {
    const actual = measure();
    return actual >= least && actual <= most;
  };
}

function plainTestOf(condition: Condition, felt: Felt, situation: Situation): Test {
  const { rules, seat, spots } = felt;
  switch (condition.test) {
    case "all":
      return allOf(condition.of, felt, situation);
    case "any":
      return joined(
        condition.of.map((each) => testOf(each, felt, situation)),
        true,
      );
    case "come-out":
      return situation.point === null;
    case "point-on":
      return situation.point !== null;
    case "new-shooter":
      return situation.fresh;
    case "point":
      return condition.in.includes(situation.point ?? 0);
    case "total":
      return () => condition.in.includes(seat.total);
    case "result":
    case "settled": {
      const [spot, outcome, ever] = [spots.get(condition.bet), condition.as, condition.test === "result"];
      return spot !== undefined && (() => (ever || spot.settledAt === seat.throws) && spot.result === outcome);
    }
    case "covered":
      return coverOf(condition.number, felt, situation);
    case "amount": {
      const spot = spots.get(condition.bet);
      const stake = stakeOfUnits(layoutOf(rules).get(condition.bet), condition.value, rules.min);
      return comparing(() => spot?.stake ?? 0, condition.is, stake);
    }
    case "up":
    case "counter": {
      const count = condition.test === "up" ? familyIn(spots, condition.family) : counterOf(felt, condition.counter);
      const [least, most] = rangeOf(condition.is, condition.value);
      return () => count.value >= least && count.value <= most;
    }
    case "streak":
      return comparing(() => seat.streak, condition.is, condition.value);
    case "rack":
      return comparing(() => seat.rack, condition.is, condition.value * rules.min);
    case "net":
      return comparing(() => seat.net, condition.is, condition.value * rules.min);
  }
}
