import type { Stakes } from "../../setup.ts";
import type { Playable } from "../../strategy/format.ts";
import type { ThrowAccount } from "./bankroll.ts";
import { BonusBet } from "./bonus.ts";
import { type BetTerms, isBonus } from "./payments.ts";
import type { Phase, ThrowEffect } from "./phases.ts";
import { type CompiledRule, type CompiledStrategy, compile } from "./rules.ts";
import { CALLED } from "./spot.ts";
import { SessionState } from "./state.ts";

/** Plays a strategy one throw at a time. */
export class Interpreter {
  readonly state: SessionState;
  readonly #strategy: CompiledStrategy;
  readonly #bonuses: readonly BonusBet[];

  constructor(strategy: Playable, rules: Stakes["rules"]) {
    const state = new SessionState(strategy, rules);
    this.state = state;
    this.#strategy = compile(strategy, state);
    this.#bonuses = state.felt.filter(({ bet }) => isBonus(bet)).map((spot) => new BonusBet(rules, spot, state.cell()));
  }

  /** Bets from `worth`, the rack and the bets together, and settles a throw, which is its place in `THROWS`. */
  play(thrown: number, worth: number): ThrowAccount {
    const { state } = this;
    const { bankroll, phase } = state;
    bankroll.beginThrow(worth);
    for (const { when, act } of this.#strategy.byPhase[phase.index] as CompiledRule[]) {
      if (state.stopped) break;
      if (when === null || when()) act();
    }

    const effect = phase.effects[thrown] as ThrowEffect;
    this.#settle(effect);
    state.noteThrow(effect);
    if (bankroll.wagered > 0) {
      for (const ladder of this.#strategy.ladders) ladder.climb();
      for (const spot of state.felt) spot.outcome = null;
    }
    state.phase = state.phases[effect.next] as Phase;
    return bankroll;
  }

  #settle({ payouts, trips, total }: ThrowEffect): void {
    const { bankroll, phase } = this.state;
    for (const { spot, payout } of payouts) {
      if (spot.stake === 0) continue;
      const payment = spot.called === CALLED.usual ? payout.usual : spot.called === CALLED.on ? payout.on : payout.off;
      if (payment !== null) bankroll.settle(spot, payment, phase.terms[spot.index] as BetTerms);
    }
    for (const bonus of this.#bonuses) {
      const payment = bonus.spot.stake > 0 && bonus.advance(total);
      if (payment) bankroll.settle(bonus.spot, payment, phase.terms[bonus.spot.index] as BetTerms);
    }
    for (const { from, to } of trips) if (from.stake > 0) from.moveTo(to);
  }
}
