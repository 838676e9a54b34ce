import { limitsOn } from "../../games/casino-craps/betting.ts";
import { outlay, winnings } from "../../games/casino-craps/settle.ts";
import type { CasinoRules, Situation } from "../../games/casino-craps/state.ts";
import type { Odds } from "../../table/log.ts";
import { type Sizing, sizingOf } from "../strategy/amounts.ts";
import type { Payment } from "./payments.ts";
import type { Spot, Spots } from "./spot.ts";

/** What the table allows on one spot in one situation. */
export interface Terms extends Sizing {
  readonly spot: Spot;
  readonly mayRaise: boolean;
  readonly mayLower: boolean;
  readonly min: number;
  readonly max: number;
  /** What one lot takes from the rack. */
  readonly price: number;
  /** For odds, their flat bet. */
  readonly flat: Spot | null;
  /** For a flat bet, its odds and their limit. */
  readonly odds: { readonly spot: Spot; readonly limit: Odds } | null;
}

export function termsOf(rules: CasinoRules, situation: Situation, spots: Spots, spot: Spot): Terms {
  const { bet } = spot;
  const { lot, limit, single } = sizingOf(bet, situation);
  const { min, max } = limitsOn(rules, bet);
  const flat = spots.get(bet.behind?.flat ?? "") ?? null;
  const odds = [...spots.values()].find((other) => other.bet.behind?.flat === spot.id);
  return {
    spot,
    lot,
    limit,
    single,
    mayRaise: !bet.raise?.(situation) && !(bet.behind && !flat),
    mayLower: !bet.lower?.(situation),
    min,
    max,
    price: outlay(rules, bet, situation, lot),
    flat,
    odds: odds ? { spot: odds, limit: sizingOf(odds.bet, situation).limit } : null,
  };
}

/** A player's chips, and what a strategy can ask about the session so far. */
export class Seat {
  rack = 0;
  /** What lies on the felt. */
  laid = 0;
  net = 0;
  cost = 0;
  wagered = 0;
  throws = 0;
  total = 0;
  streak = 0;
  /** The number of the last throw that settled a bet. */
  lastSettled = 0;
  stopped = false;
  /** With nothing on the felt, the rack could not pay for a bet, and none has been made since. */
  isShort = false;

  sit(chips: number): void {
    this.rack = chips;
    this.laid = this.net = this.cost = this.wagered = this.throws = this.total = this.streak = this.lastSettled = 0;
    this.stopped = this.isShort = false;
  }

  /** Changes a stake to a whole number of lots, unless the table would refuse it. */
  bet(terms: Terms, stake: number): void {
    const { spot, flat, odds } = terms;
    const raises = stake > spot.stake;
    if (!(raises ? terms.mayRaise : terms.mayLower)) return;
    if (stake !== 0 && (stake < terms.min || stake > terms.max)) return;
    if (flat !== null && stake * terms.limit[1] > flat.stake * terms.limit[0]) return;
    if (!raises && odds !== null && odds.spot.stake > winnings(stake, odds.limit)) return;

    const lots = stake / terms.lot;
    const more = lots * terms.price - spot.laid;
    if (more > this.rack) {
      if (this.laid === 0) this.isShort = true;
      return;
    }
    if (raises) this.isShort = false;
    this.rack -= more;
    this.laid += more;
    if (stake === 0) {
      spot.clear();
      return;
    }
    if (spot.stake === 0) spot.family.value++;
    spot.cost += more * (raises ? spot.edge : spot.cost / spot.laid);
    spot.stake = stake;
    spot.lots = lots;
    spot.laid += more;
  }

  settle(spot: Spot, { outcome, net, stays }: Payment): void {
    const won = spot.lots * net;
    this.net += won;
    this.rack += won;
    this.cost += spot.cost;
    this.wagered += spot.laid;
    spot.result = spot.origin.result = outcome;
    spot.settledAt = spot.origin.settledAt = this.lastSettled = this.throws;
    if (stays) return;
    this.rack += spot.laid;
    this.laid -= spot.laid;
    spot.clear();
  }
}
