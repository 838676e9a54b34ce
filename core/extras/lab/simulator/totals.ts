import type { ThrowAccount } from "./interpreter/bankroll.ts";

/** What a session has come to so far. */
export class SessionTotals {
  chips = 0;
  /** The net at which the session has reached its goal. */
  target = 0;

  throws = 0;
  net = 0;
  cost = 0;
  wagered = 0;
  /** The least bankroll that makes the same bets. */
  needs = 0;
  capped = false;
  /** The number of the last throw that settled a bet. */
  lastSettled = 0;
  /** The numbers of the first and the last throw for which the rack could not pay a bet, or 0 for none. */
  firstShort = 0;
  lastShort = 0;

  get worth(): number {
    return this.chips + this.net;
  }

  /** The throws that were made before the rack ran short, if it has. */
  get ranOutAt(): number | null {
    return this.firstShort > 0 ? this.firstShort - 1 : null;
  }

  start(chips: number, goal: number): void {
    this.chips = chips;
    this.target = goal - chips;
    this.capped = false;
    this.throws = this.net = this.cost = this.wagered = this.needs = 0;
    this.lastSettled = this.firstShort = this.lastShort = 0;
  }

  add({ least, net, cost, wagered, capped, short }: ThrowAccount): void {
    this.throws++;
    if (least - this.net > this.needs) this.needs = least - this.net;
    if (capped) this.capped = true;
    if (short) this.noteShort(this.throws);
    if (wagered > 0) this.lastSettled = this.throws;
    this.net += net;
    this.cost += cost;
    this.wagered += wagered;
  }

  noteShort(thrown: number): void {
    this.firstShort ||= thrown;
    this.lastShort = thrown;
  }
}
