// Conditions as functions of a session's state, with their bets and bounds looked up once.
import { betOn } from "../../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../../games/casino-craps/layout.ts";
import { stakeOfUnits } from "../../strategy/amounts.ts";
import type { Comparison, Condition } from "../../strategy/format.ts";
import { boundOf, isRunning, isSituational, isSoIn, RUNNING, rangeOf } from "../../strategy/measures.ts";
import { anyHas, type MemoryCell, type SessionState } from "./state.ts";

export type Predicate = () => boolean;

export function allOf(conditions: readonly Condition[], state: SessionState): Predicate {
  const predicates = conditions.map((condition) => predicateOf(condition, state));
  return predicates.reduce((first, second) => () => first() && second());
}

export function coverOf(number: number, state: SessionState): Predicate {
  const [come, pass] = [state.spots.get(betOn("come", number)), state.spots.get("pass")];
  return () => Boolean(come?.stake || (state.phase.situation.point === number && pass?.stake));
}

function predicateOf(condition: Condition, state: SessionState): Predicate {
  const isSo = plainPredicateOf(condition, state);
  return condition.not ? () => !isSo() : isSo;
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

function plainPredicateOf(condition: Condition, state: SessionState): Predicate {
  const { rules, spots } = state;
  if (condition.test === "all") return allOf(condition.of, state);
  if (condition.test === "any") {
    return condition.of.map((each) => predicateOf(each, state)).reduce((first, second) => () => first() || second());
  }
  if (isSituational(condition)) return () => isSoIn(condition, state.phase.situation);
  if (isRunning(condition)) {
    const { test, is, value } = condition;
    if (RUNNING[test].inChips) return cellIs(state.running(test), is, boundOf(condition, rules.min));
    return cellIs(state.running(test, beyond(value)), is, value);
  }
  switch (condition.test) {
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
    case "settled": {
      const [spot, { bet, as }] = [spots.get(condition.bet), condition];
      return cellIs(state.remember(`settled ${bet} ${as}`, () => Number(spot?.outcome === as)));
    }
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
      const stake = stakeOfUnits(layoutOf(rules).get(condition.bet), condition.value, rules.min);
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
      const [least, most] = rangeOf(condition.is, condition.value * rules.min);
      return () => state.bankroll.hasInRack(least) && !state.bankroll.hasInRack(most + 1);
    }
  }
}
