// Rules as functions that act on whoever follows them, with their bets looked up once.
import { cappedAt, mostOdds } from "./amounts.ts";
import { allOf, coverOf, type Predicate } from "./conditions.ts";
import type { Follower, SpotLadder } from "./follower.ts";
import type { BetRule, Rule } from "./format.ts";
import { isSituational } from "./situations.ts";
import { CALLED, type Spot, WORKING } from "./spot.ts";
import { wantedBy } from "./stakes.ts";

export interface CompiledRule {
  readonly rule: Rule;
  /** The conditions that are left to check in a situation where `mayApply` allows the rule. */
  readonly when: Predicate | null;
  readonly act: () => void;
}

export function compile(rule: Rule, state: Follower): CompiledRule {
  const open = (rule.when ?? []).filter((condition) => !isSituational(condition));
  return { rule, when: open.length > 0 ? allOf(open, state) : null, act: actOf(rule, state) };
}

function takeDown(spot: Spot | null, state: Follower): void {
  if (spot?.stake) state.bet(spot, 0, 0);
}

function actOf(rule: Rule, state: Follower): () => void {
  switch (rule.do) {
    case "bet":
      return betting(rule, state);
    case "take-down": {
      // A flat bet cannot come down from under its odds.
      const spots = state.spotsNamed(rule.on).flatMap((spot) => [spot.odds, spot]);
      return () => {
        for (const spot of spots) takeDown(spot, state);
      };
    }
    case "move": {
      // The ladders of later rules are yet to be made.
      let named: SpotLadder[] | undefined;
      const spots = state.spotsNamed(rule.on);
      return () => {
        named ??= state.ladders.filter(({ spot }) => spots.includes(spot));
        let hasMoved = false;
        for (const ladder of named) {
          const was = ladder.rung;
          ladder.move(rule.by);
          hasMoved ||= ladder.rung !== was;
        }
        if (hasMoved) state.report?.({ did: "move", by: rule.by });
      };
    }
    case "call": {
      const callable = state.spotsNamed(rule.on).filter(({ bet }) => bet.worksOnComeOut !== undefined);
      const called = CALLED[rule.working];
      return () => {
        for (const spot of callable) {
          if (spot.stake === 0 || spot.called === called) continue;
          spot.called = called;
          state.report?.({ did: "call", bet: spot.id, working: WORKING[called] });
        }
      };
    }
    case "add":
    case "set": {
      const counter = state.counter(rule.counter);
      return () => {
        const value = rule.do === "add" ? counter.value + rule.value : rule.value;
        if (value !== counter.value) state.report?.({ did: "count", counter: rule.counter, value });
        counter.value = value;
      };
    }
    case "stop":
      return () => {
        state.stopped = true;
        state.report?.({ did: "stop" });
        // A bet that could not go up again has been through its worst throw, and is left to be settled.
        for (const spot of state.felt) {
          if (!spot.bet.raise?.(state.situation) && !spot.bet.lower?.(state.situation)) takeDown(spot, state);
        }
      };
  }
}

/** A rule that bets. It may keep up only the first few of its list, or skip numbers that a line bet covers. */
function betting(rule: BetRule, state: Follower): () => void {
  const wantedOn = wantedBy(rule, state);
  const orders = state.spotsNamed(rule.on).map((spot) => ({
    spot,
    wanted: wantedOn(spot),
    hasLineBet: rule.uncovered ? coverOf(spot.bet.number ?? 0, state) : null,
  }));
  const first = rule.first ?? orders.length;
  return () => {
    let toMake = first;
    for (const { spot, wanted, hasLineBet } of orders) {
      if (toMake <= 0 || hasLineBet?.()) takeDown(spot, state);
      else {
        const sizing = state.sizingOf(spot);
        const asked = wanted.stake(sizing);
        if (asked !== spot.stake) {
          const most = spot.isOdds ? mostOdds(spot.flat?.stake ?? 0, sizing) : sizing.max;
          state.bet(spot, cappedAt(most, asked, sizing), asked, wanted);
        }
      }
      if (spot.stake > 0) toMake--;
    }
  };
}
