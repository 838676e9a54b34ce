import { layoutOf } from "../../../../games/casino-craps/layout.ts";
import { THROWS } from "../../../../games/casino-craps/settle.ts";
import { type CasinoRules, type Situation, situationAfter } from "../../../../games/casino-craps/state.ts";
import type { BetId } from "../../../../table/table.ts";
import type { Stakes } from "../../setup.ts";
import { betsNamed, originOf } from "../../strategy/bets.ts";
import { Follower } from "../../strategy/follower.ts";
import type { Playable } from "../../strategy/format.ts";
import { type CompiledRule, compile } from "../../strategy/rules.ts";
import { mayApply, situationKey, situationsOf, type Thrown, thrownIn } from "../../strategy/situations.ts";
import { CALLED, type Spot, type Spots } from "../../strategy/spot.ts";
import { Bankroll, type ThrowAccount } from "./bankroll.ts";
import { type BetTerms, BonusBet, edgeOf, isBonus, type Payout, termsOf } from "./payments.ts";

/** All that one throw does in one phase. */
interface ThrowEffect extends Thrown {
  readonly payouts: readonly { readonly spot: Spot; readonly payout: Payout }[];
  readonly trips: readonly { readonly from: Spot; readonly to: Spot }[];
  /** The index of the next phase. */
  readonly next: number;
}

/** A kind of situation, laid out for one strategy's spots. */
interface Phase {
  readonly index: number;
  readonly situation: Situation;
  /** By each spot's index. */
  readonly terms: readonly BetTerms[];
  /** In the order of `THROWS`. */
  readonly effects: readonly ThrowEffect[];
}

/** Every phase, from the one in which a session starts. */
function phasesOf(rules: CasinoRules, spots: Spots): Phase[] {
  const situations = situationsOf(rules.crapless);
  const [keys, all] = [[...situations.keys()], [...spots.values()]];
  return [...situations.values()].map((situation, index) => {
    const terms = all.map(({ id, bet }) => termsOf(rules, situation, id, bet));
    const effects = THROWS.map((dice, thrown): ThrowEffect => {
      const { total, ending } = thrownIn(situation, dice);
      const touched = all.flatMap((spot) => {
        const payout = terms[spot.index]?.payouts[thrown];
        return payout ? [{ spot, payout }] : [];
      });
      const trips = touched.flatMap(({ spot: from, payout }) => {
        const to = spots.get(payout.to ?? "");
        return to ? [{ from, to }] : [];
      });
      const payouts = touched.filter(({ payout }) => payout.to === null);
      const next = keys.indexOf(situationKey(situationAfter(situation, total, rules.crapless)));
      return { total, ending, payouts, trips, next };
    });
    return { index, situation, terms, effects };
  });
}

/** Every bet that the strategy's chips can reach. */
function betsReached(strategy: Playable, rules: Stakes["rules"]): BetId[] {
  const layout = layoutOf(rules);
  const named = new Map(strategy.rules.flatMap((rule) => (rule.do === "bet" ? betsNamed(layout, rule.on) : [])));
  const reached = [...layout].filter(([id, bet]) => named.has(id) || named.has(originOf(id, bet)));
  return reached.flatMap(([id, bet]) => [id, originOf(id, bet)]);
}

/** Plays a strategy one throw at a time, with the table's rules looked up in advance. */
export class Interpreter extends Follower {
  readonly bankroll = new Bankroll();
  readonly #phases: readonly Phase[];
  /** The rules that may apply in each phase, by its index. */
  readonly #byPhase: readonly (readonly CompiledRule[])[];
  readonly #bonuses: readonly BonusBet[];
  #phase: Phase;

  constructor(strategy: Playable, rules: Stakes["rules"]) {
    super(rules, rules.min, betsReached(strategy, rules));
    const compiled = strategy.rules.map((rule) => compile(rule, this));
    for (const spot of this.felt) spot.edge = edgeOf(rules, spot.id);
    this.#phases = phasesOf(rules, this.spots);
    this.#phase = this.#phases[0] as Phase;
    this.#byPhase = this.#phases.map(({ situation }) => compiled.filter(({ rule }) => mayApply(rule, situation)));
    this.#bonuses = this.felt.filter(({ bet }) => isBonus(bet)).map((spot) => new BonusBet(rules, spot, this.cell()));
  }

  sizingOf(spot: Spot): BetTerms {
    return this.#phase.terms[spot.index] as BetTerms;
  }

  hasInRack(chips: number): boolean {
    return this.bankroll.hasInRack(chips);
  }

  bet(spot: Spot, stake: number, asked: number): void {
    if (stake !== spot.stake) this.bankroll.bet(spot, stake, this.#phase.terms);
    if (stake < asked && spot.stake === stake) this.bankroll.capped = true;
  }

  /** Bets from `worth`, the rack and the bets together, and settles a throw, which is its place in `THROWS`. */
  play(thrown: number, worth: number): ThrowAccount {
    const { bankroll } = this;
    bankroll.beginThrow(worth);
    for (const { when, act } of this.#byPhase[this.#phase.index] as CompiledRule[]) {
      if (this.stopped) break;
      if (when === null || when()) act();
    }

    const effect = this.#phase.effects[thrown] as ThrowEffect;
    this.#settle(effect);
    this.noteThrow(effect, bankroll.net, bankroll.wagered > 0);
    this.#enter(effect.next);
    return bankroll;
  }

  #settle({ payouts, trips, total }: ThrowEffect): void {
    for (const { spot, payout } of payouts) {
      if (spot.stake === 0) continue;
      const payment = spot.called === CALLED.usual ? payout.usual : spot.called === CALLED.on ? payout.on : payout.off;
      if (payment !== null) this.bankroll.settle(spot, payment, this.sizingOf(spot));
    }
    for (const bonus of this.#bonuses) {
      const payment = bonus.spot.stake > 0 && bonus.advance(total);
      if (payment) this.bankroll.settle(bonus.spot, payment, this.sizingOf(bonus.spot));
    }
    for (const { from, to } of trips) if (from.stake > 0) from.moveTo(to);
  }

  #enter(phase: number): void {
    this.#phase = this.#phases[phase] as Phase;
    this.situation = this.#phase.situation;
  }

  /** How many numbers the state is saved as. */
  get size(): number {
    return 3 + 3 * this.felt.length + this.cells.length;
  }

  /** Writes all that the next throws depend on, but for the rack. */
  save(numbers: Float64Array): void {
    let at = 0;
    numbers[at++] = this.#phase.index;
    numbers[at++] = this.stopped ? 1 : 0;
    numbers[at++] = this.bankroll.laid;
    for (const { stake, travelled, called } of this.felt) {
      numbers[at++] = stake;
      numbers[at++] = travelled;
      numbers[at++] = called;
    }
    for (const { value } of this.cells) numbers[at++] = value;
  }

  restore(numbers: Float64Array, from: number): void {
    let at = from;
    this.#enter(numbers[at++] as number);
    this.stopped = numbers[at++] === 1;
    this.bankroll.laid = numbers[at++] as number;
    for (const spot of this.felt) {
      spot.stake = numbers[at++] as number;
      spot.travelled = numbers[at++] as number;
      spot.called = numbers[at++] as number;
    }
    for (const cell of this.cells) cell.value = numbers[at++] as number;
  }
}
