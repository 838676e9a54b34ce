import type { Bet } from "../../../games/casino-craps/kinds.ts";
import type { Layout } from "../../../games/casino-craps/layout.ts";
import type { Outcome } from "../../../table/log.ts";
import type { BetId } from "../../../table/table.ts";
import { betsNamed, originOf } from "./bets.ts";

/** How a bet has been called. It is a number so that it can be saved with the stakes. */
export const CALLED = { usual: 0, on: 1, off: 2 } as const;

/** What the table has for each value of `CALLED`. */
export const WORKING = [null, true, false] as const;

/** One place on the felt, and what lies on it. It is changed in place, so that a throw allocates nothing. */
export class Spot {
  readonly id: BetId;
  readonly bet: Bet;
  /** Its place in the lists of a phase. */
  readonly index: number;
  readonly isOdds: boolean;
  /** For a come bet on its number, the spot that it came from, which shares its results. */
  origin: Spot = this;
  /** For odds, their flat bet, and for a flat bet, its odds. */
  flat: Spot | null = null;
  odds: Spot | null = null;

  stake = 0;
  /** The house edge of a bet that is made on this spot. The simulator fills it in, to count the cost. */
  edge = Number.NaN;
  /** The part of the stake that came as a come bet, and so has that bet's edge. */
  travelled = 0;
  called: number = CALLED.usual;

  /** What this throw did to the bet. The outcome is blank again before the next bets are made. */
  outcome: Outcome | null = null;
  settledStake = 0;
  net = 0;

  constructor([id, bet]: [BetId, Bet], index: number) {
    this.id = id;
    this.bet = bet;
    this.index = index;
    this.isOdds = Boolean(bet.behind);
  }

  note(outcome: Outcome, stake: number, net: number): void {
    this.outcome = outcome;
    this.settledStake = stake;
    this.net = net;
    if (this.origin !== this) this.origin.note(outcome, stake, net);
  }

  setStake(stake: number): void {
    this.stake = stake;
    this.travelled = Math.min(this.travelled, stake);
    if (stake === 0) this.called = CALLED.usual;
  }

  moveTo(other: Spot): void {
    other.stake = other.travelled = this.stake;
    this.setStake(0);
  }
}

export type Spots = ReadonlyMap<BetId, Spot>;

export function anyHas(spots: readonly Spot[], outcome: Outcome): boolean {
  for (const spot of spots) if (spot.outcome === outcome) return true;
  return false;
}

/** The spots of these bets, in the order in which the table settles them. */
export function spotsOf(layout: Layout, ids: Iterable<BetId>): Spots {
  const spots = new Map(betsNamed(layout, [...ids].sort()).map((row, index) => [row[0], new Spot(row, index)]));
  for (const spot of spots.values()) {
    spot.origin = spots.get(originOf(spot.id, spot.bet)) ?? spot;
    spot.flat = spots.get(spot.bet.behind?.flat ?? "") ?? null;
    if (spot.flat) spot.flat.odds = spot;
  }
  return spots;
}
