// Rules as functions that change a session's state, with their bets looked up once.
import { layoutOf } from "../../../../games/casino-craps/layout.ts";
import { cappedAt, mostOdds } from "../../strategy/amounts.ts";
import { withOddsFirst } from "../../strategy/bets.ts";
import type { BetRule, Playable, Rule } from "../../strategy/format.ts";
import { isSituational, mayApply } from "../../strategy/measures.ts";
import { type SpotLadder, stakesWantedBy } from "./amounts.ts";
import { allOf, coverOf, type Predicate } from "./conditions.ts";
import type { BetTerms } from "./payments.ts";
import { CALLED, type Spot } from "./spot.ts";
import type { SessionState } from "./state.ts";

export interface CompiledRule {
  readonly when: Predicate | null;
  readonly act: () => void;
}

export interface CompiledStrategy {
  /** The rules that may apply in each phase, by its index. */
  readonly byPhase: readonly (readonly CompiledRule[])[];
  readonly ladders: readonly SpotLadder[];
}

export function compile({ rules }: Playable, state: SessionState): CompiledStrategy {
  const ladders: SpotLadder[] = [];
  const compiled = rules.map((rule): CompiledRule => {
    // A rule is listed only in the phases that these allow.
    const open = (rule.when ?? []).filter((condition) => "of" in condition || !isSituational(condition));
    return { when: open.length > 0 ? allOf(open, state) : null, act: actOf(rule, state, ladders) };
  });
  const byPhase = state.phases.map(({ situation }) =>
    compiled.filter((_, at) => mayApply(rules[at] as Rule, situation)),
  );
  return { byPhase, ladders };
}

function takeDown(spot: Spot, { bankroll, phase }: SessionState): void {
  if (spot.stake > 0) bankroll.bet(spot, 0, phase.terms);
}

function actOf(rule: Rule, state: SessionState, ladders: SpotLadder[]): () => void {
  switch (rule.do) {
    case "bet":
      return betting(rule, state, ladders);
    case "take-down": {
      const spots = withOddsFirst(layoutOf(state.rules), rule.on).flatMap(([id]) => state.spots.get(id) ?? []);
      return () => {
        for (const spot of spots) takeDown(spot, state);
      };
    }
    case "move": {
      // The ladders of later rules are yet to be made.
      let named: SpotLadder[] | undefined;
      const spots = state.spotsNamed(rule.on);
      return () => {
        named ??= ladders.filter(({ spot }) => spots.includes(spot));
        for (const ladder of named) ladder.move(rule.by);
      };
    }
    case "call": {
      const callable = state.spotsNamed(rule.on).filter(({ bet }) => bet.worksOnComeOut !== undefined);
      const called = CALLED[rule.working];
      return () => {
        for (const spot of callable) if (spot.stake > 0) spot.called = called;
      };
    }
    case "add":
    case "set": {
      const [counter, kept] = [state.counter(rule.counter), rule.do === "add" ? 1 : 0];
      return () => {
        counter.value = counter.value * kept + rule.value;
      };
    }
    case "stop":
      return () => {
        for (const spot of state.felt) if (state.phase.terms[spot.index]?.mayRaise) takeDown(spot, state);
        state.stopped = true;
      };
  }
}

/** A rule that bets. It may keep up only the first few of its list, or skip numbers that a line bet covers. */
function betting(rule: BetRule, state: SessionState, ladders: SpotLadder[]): () => void {
  const { bankroll } = state;
  const wantedOn = stakesWantedBy(rule, state, ladders);
  const orders = state.spotsNamed(rule.on).map((spot) => ({
    spot,
    wantedStake: wantedOn(spot),
    hasLineBet: rule.uncovered ? coverOf(spot.bet.number ?? 0, state) : null,
  }));
  const first = rule.first ?? orders.length;
  return () => {
    const all = state.phase.terms;
    let toMake = first;
    for (const { spot, wantedStake, hasLineBet } of orders) {
      const terms = all[spot.index] as BetTerms;
      const asked = toMake <= 0 || hasLineBet?.() ? 0 : wantedStake(terms);
      if (asked !== spot.stake) {
        const stake = cappedAt(spot.flat ? mostOdds(spot.flat.stake, terms) : terms.max, asked, terms);
        if (stake !== spot.stake) bankroll.bet(spot, stake, all);
        if (stake < asked && spot.stake === stake) bankroll.capped = true;
      }
      if (spot.stake > 0) toMake--;
    }
  };
}
