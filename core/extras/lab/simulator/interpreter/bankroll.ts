import { winnings } from "../../../../games/casino-craps/settle.ts";
import type { Spot } from "../../strategy/spot.ts";
import type { BetTerms, Payment } from "./payments.ts";

/** What one throw came to, with the bets that were made for it. */
export interface ThrowAccount {
  /** Any bankroll from `least` and short of `below` makes the same bets. `below` is Infinity if more would change nothing. */
  readonly least: number;
  readonly below: number;
  readonly net: number;
  /** What the house expects of the bets that were settled, and what was given up by taking any down. */
  readonly cost: number;
  readonly wagered: number;
  /** A stake above the maximum was made at the maximum. */
  readonly capped: boolean;
  /** The strategy asked for a bet that the rack could not pay. */
  readonly short: boolean;
}

/** A player's chips, which move as the table would move them, and the account of the throw in hand. */
export class Bankroll implements ThrowAccount {
  rack = 0;
  /** What lies on the felt. */
  laid = 0;

  least = 0;
  below = Infinity;
  net = 0;
  cost = 0;
  wagered = 0;
  capped = false;
  short = false;

  beginThrow(worth: number): void {
    this.rack = worth - this.laid;
    this.least = this.laid;
    this.below = Infinity;
    this.net = this.cost = this.wagered = 0;
    this.capped = this.short = false;
  }

  /** Whether the rack holds so many chips. The account is narrowed to the bankrolls that would give the same answer. */
  hasInRack(chips: number): boolean {
    const has = this.rack >= chips;
    if (has) this.least = Math.max(this.least, this.laid + chips);
    else this.below = Math.min(this.below, this.laid + chips);
    return has;
  }

  /** Changes a stake, unless the table would refuse it. */
  bet(spot: Spot, stake: number, all: readonly BetTerms[]): void {
    const terms = all[spot.index] as BetTerms;
    const raises = stake > spot.stake;
    if (!(raises ? terms.mayRaise : terms.mayLower)) return;
    if (stake !== 0 && (stake < terms.min || stake > terms.max)) return;
    if (spot.isOdds && stake * terms.limit[1] > (spot.flat?.stake ?? 0) * terms.limit[0]) return;
    const { odds } = spot;
    if (!raises && odds !== null && odds.stake > winnings(stake, (all[odds.index] as BetTerms).limit)) return;

    const more = terms.price === terms.lot ? stake - spot.stake : terms.priceOf(stake) - terms.priceOf(spot.stake);
    if (!this.hasInRack(more)) {
      this.short = true;
      return;
    }
    this.rack -= more;
    this.laid += more;
    // A bet that is taken down has run the risk that it was made at, and gives up its prospects from here.
    if (!raises) this.cost -= more * ((spot.travelled > 0 ? spot.origin.edge : spot.edge) - terms.edge);
    spot.setStake(stake);
  }

  settle(spot: Spot, { outcome, net: netOfLot, netOn, stays }: Payment, { lot, price, priceOf }: BetTerms): void {
    const { stake, travelled, origin } = spot;
    const lots = stake / lot;
    const isProper = Number.isInteger(lots);
    const laid = isProper ? lots * price : priceOf(stake);
    const net = isProper ? lots * netOfLot : netOn(stake);
    this.net += net;
    // The edge is that of whole lots. What the table's rounding takes from any other stake is a further cost.
    this.cost += (lots * price - travelled) * spot.edge + travelled * origin.edge + (lots * netOfLot - net);
    this.wagered += laid;
    spot.note(outcome, stake, net);
    if (stays) return;
    this.laid -= laid;
    spot.setStake(0);
  }
}
