import { limitsOn } from "../../games/casino-craps/betting.ts";
import type { Stakes } from "../setup.ts";
import { rungAfter, streakAfter } from "../strategy/amounts.ts";
import type { Strategy } from "../strategy/format.ts";
import { isBonus, Progress } from "./payments.ts";
import { type Effect, type Scene, scenesOf } from "./scenes.ts";
import { Seat } from "./seat.ts";
import { type Spot, spotsOf } from "./spot.ts";
import type { Climb, Step, Workings } from "./steps.ts";

/** Plays one strategy under one set of house rules, a session at a time. */
export class Simulator {
  readonly seat = new Seat();
  readonly #spots: readonly Spot[];
  readonly #counters: readonly { value: number }[];
  readonly #climbs: readonly Climb[];
  readonly #bonuses: readonly Progress[];
  /** A rack with less than this can make none of the strategy's bets. */
  readonly #leastBet: number;
  readonly #min: number;
  readonly #first: Scene;
  #scene: Scene;

  constructor(strategy: Strategy, rules: Stakes["rules"]) {
    const spots = spotsOf(strategy, rules);
    const felt: Workings = { rules, seat: this.seat, spots, counters: new Map(), climbs: new Map() };
    this.#first = scenesOf(strategy, felt);
    this.#scene = this.#first;
    this.#spots = [...spots.values()];
    this.#counters = [...felt.counters.values()];
    this.#climbs = [...felt.climbs.values()];
    this.#bonuses = this.#spots.filter(isBonus).map((spot) => new Progress(rules, spot));
    const flats = this.#spots.filter(({ bet }) => !bet.behind);
    this.#min = rules.min;
    this.#leastBet = Math.min(rules.min, ...flats.map(({ bet }) => limitsOn(rules, bet).min));
  }

  get isBroke(): boolean {
    return this.seat.laid === 0 && this.seat.rack < this.#min;
  }

  /** Broke, or left with chips that are too few for the strategy's next bet, as a Martingale often is. */
  get hasRunOut(): boolean {
    return this.isBroke || (this.seat.isShort && !this.seat.stopped);
  }

  /** Starts a session. */
  sit(chips: number): void {
    this.seat.sit(chips);
    this.#scene = this.#first;
    for (const spot of this.#spots) {
      spot.clear();
      spot.result = null;
      spot.settledAt = 0;
    }
    for (const counter of this.#counters) counter.value = 0;
    for (const climb of this.#climbs) climb.rung = 0;
    for (const bonus of this.#bonuses) bonus.restart();
  }

  /** Plays on until `until` throws are made, or nothing more can happen. A throw is its place in `THROWS`. */
  play(throws: Uint8Array, until: number): void {
    const { seat } = this;
    let scene = this.#scene;
    while (seat.throws < until) {
      if (seat.laid === 0 && (seat.stopped || seat.rack < this.#leastBet)) break;
      this.#bet(scene.steps);
      const thrown = throws[seat.throws++] as number;
      const effect = scene.effects[thrown] as Effect;
      this.#settle(effect, thrown);
      scene = effect.next;
    }
    this.#scene = scene;
  }

  #bet(steps: readonly Step[]): void {
    const { seat } = this;
    for (const { when, orders, act } of steps) {
      if (seat.stopped) return;
      if (when !== null && !when()) continue;
      if (act !== null) act();
      for (const order of orders) {
        const { amount } = order;
        if (amount !== order.spot.stake) seat.bet(order.terms, amount);
      }
    }
  }

  #settle({ total, payouts, trips }: Effect, thrown: number): void {
    const { seat } = this;
    const before = seat.net;
    seat.total = total;
    for (const payout of payouts) {
      const { spot } = payout;
      if (spot.stake === 0) continue;
      const payment = spot.called === null ? payout.usual : spot.called ? payout.on : payout.off;
      if (payment !== null) seat.settle(spot, payment);
    }
    for (const bonus of this.#bonuses) {
      const payment = bonus.spot.stake > 0 && bonus.advance(thrown);
      if (payment) seat.settle(bonus.spot, payment);
    }
    for (const { from, to } of trips) if (from.stake > 0) from.moveTo(to);

    if (seat.lastSettled !== seat.throws) return;
    seat.streak = streakAfter(seat.streak, seat.net - before);
    for (const climb of this.#climbs) {
      const { result, settledAt } = climb.spot;
      if (result !== null && settledAt === seat.throws) climb.rung = rungAfter(climb.ladder, climb.rung, result);
    }
  }
}
