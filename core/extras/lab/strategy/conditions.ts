// Conditions as functions of whoever follows them, with their bets and bounds looked up once.
import { betOn } from "../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import { HAIR, stakeOfUnits } from "./amounts.ts";
import type { Follower, MemoryCell } from "./follower.ts";
import type { Comparison, Condition } from "./format.ts";
import { isSituational, isSoIn } from "./situations.ts";
import { anyHas } from "./spot.ts";

export type Predicate = () => boolean;

export function allOf(conditions: readonly Condition[], state: Follower): Predicate {
  const predicates = conditions.map((condition) => predicateOf(condition, state));
  return predicates.reduce((first, second) => () => first() && second());
}

export function coverOf(number: number, state: Follower): Predicate {
  const [come, pass] = [state.spots.get(betOn("come", number)), state.spots.get("pass")];
  return () => Boolean(come?.stake || (state.situation.point === number && pass?.stake));
}

function predicateOf(condition: Condition, state: Follower): Predicate {
  const isSo = plainPredicateOf(condition, state);
  return condition.not ? () => !isSo() : isSo;
}

/** The least and the most whole number that compare so with `value`. */
function rangeOf(is: Comparison, value: number): [least: number, most: number] {
  const [floor, ceiling] = [Math.floor(value + HAIR), Math.ceil(value - HAIR)];
  if (is === "=") return [ceiling, floor];
  if (is === "<" || is === "<=") return [-Infinity, is === "<" ? ceiling - 1 : floor];
  return [is === ">" ? floor + 1 : ceiling, Infinity];
}

function comparing(measure: () => number, is: Comparison, value: number): Predicate {
  const [least, most] = rangeOf(is, value);
  return () => {
    const actual = measure();
    return actual >= least && actual <= most;
  };
}

function cellIs(cell: MemoryCell, is: Comparison = "=", value = 1): Predicate {
  const [least, most] = rangeOf(is, value);
  return () => cell.value >= least && cell.value <= most;
}

/** A count only rises until it starts again, so once past the value it need not be told from any higher one. */
const beyond = (value: number): number => Math.max(0, Math.ceil(value) + 1);

function plainPredicateOf(condition: Condition, state: Follower): Predicate {
  const { rules, unit, spots } = state;
  if (isSituational(condition)) return () => isSoIn(condition, state.situation);
  switch (condition.test) {
    case "all":
      return allOf(condition.of, state);
    case "any":
      return condition.of.map((each) => predicateOf(each, state)).reduce((first, second) => () => first() || second());
    case "net":
    case "fall":
    case "shooter-net":
      return cellIs(state.running(condition.test), condition.is, condition.value * (condition.inChips ? 1 : unit));
    case "streak":
    case "throws":
      return cellIs(state.running(condition.test, beyond(condition.value)), condition.is, condition.value);
    case "total":
      return cellIs(state.remember(`total ${condition.in}`, (_, { total }) => Number(condition.in.includes(total))));
    case "point-made":
    case "seven-out":
      return cellIs(state.remember(condition.test, (_, { ending }) => Number(ending === condition.test)));
    case "result": {
      const [spot, { bet, as }] = [spots.get(condition.bet), condition];
      return cellIs(
        state.remember(`result ${bet} ${as}`, (was) => (spot?.outcome ? Number(spot.outcome === as) : was)),
      );
    }
    case "settled":
      return cellIs(state.settled([condition.bet], condition.as));
    case "won":
    case "lost":
      return cellIs(state.settled(condition.on, condition.test === "won" ? "win" : "lose"));
    case "hits": {
      const [named, most] = [state.spotsNamed(condition.on), beyond(condition.value)];
      const hits = state.remember(`hits ${condition.on} ${most}`, (was, { ending }) =>
        ending === "seven-out" ? 0 : Math.min(most, was + Number(anyHas(named, "win"))),
      );
      return cellIs(hits, condition.is, condition.value);
    }
    case "covered":
      return coverOf(condition.number, state);
    case "amount": {
      const spot = spots.get(condition.bet);
      const stake = stakeOfUnits(layoutOf(rules).get(condition.bet), condition.value, unit);
      return comparing(() => spot?.stake ?? 0, condition.is, stake);
    }
    case "up": {
      const family = state.felt.filter(({ bet }) => bet.family === condition.family);
      const up = (): number => family.reduce((count, { stake }) => count + Math.sign(stake), 0);
      return comparing(up, condition.is, condition.value);
    }
    case "counter":
      return cellIs(state.counter(condition.counter), condition.is, condition.value);
    case "rack": {
      const [least, most] = rangeOf(condition.is, condition.value * unit);
      return () => state.hasInRack(least) && !state.hasInRack(most + 1);
    }
  }
}
