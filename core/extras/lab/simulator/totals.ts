import type { ThrowAccount } from "./interpreter/bankroll.ts";

/** What a session has come to so far. */
export class SessionTotals {
  chips = 0;
  /** The net at which it ends. */
  target = 0;

  throws = 0;
  net = 0;
  cost = 0;
  wagered = 0;
  /** The least bankroll that makes the same bets. */
  needs = 0;
  /** A larger one would have made others. */
  wasLimited = false;
  capped = false;
  /** The number of the last throw that settled a bet. */
  lastSettled = 0;

  get worth(): number {
    return this.chips + this.net;
  }

  start(chips: number, goal: number): void {
    this.chips = chips;
    this.target = goal - chips;
    this.wasLimited = this.capped = false;
    this.throws = this.net = this.cost = this.wagered = this.needs = this.lastSettled = 0;
  }

  add({ least, below, net, cost, wagered, capped }: ThrowAccount): void {
    this.throws++;
    if (least - this.net > this.needs) this.needs = least - this.net;
    if (below !== Infinity) this.wasLimited = true;
    if (capped) this.capped = true;
    if (wagered > 0) this.lastSettled = this.throws;
    this.net += net;
    this.cost += cost;
    this.wagered += wagered;
  }
}
