import type { Dice, Faces } from "../maths/dice.ts";
import type { Refusal } from "../refusal.ts";
import type { Editioned } from "./editions.ts";
import type { Event, Slip } from "./log.ts";
import type { BetId, Player, PlayerId, Rules, RuleValue, Table, Thrower } from "./table.ts";

export interface Turn {
  readonly stage: string;
  readonly thrower: Thrower | null;
  readonly point: number | null;
  readonly banker: Thrower | null;
}

/** What the table is waiting for. */
export interface Awaited {
  /** The clock restarts when this changes. */
  readonly key: string;
  readonly players: readonly PlayerId[];
  /** What they are to do, where that can change under one clock. Their own wait starts again when it does. */
  readonly task?: string;
  readonly timed: boolean;
  /** The players may not act before this time. */
  readonly notBefore?: number;
}

/** Builds one entry. Each event is applied as it is emitted, so that the rules always read the present state. */
export interface Dealer<R = Rules, P = unknown> {
  readonly table: Table<R, P>;
  emit(event: Event): void;
  /** Makes and announces one throw: the faces that were entered, or else fair ones. */
  cast(thrower: Thrower, entered?: Faces): Faces;
}

/** All that seats, clocks, storage and transport know of a game. `R` is its rules and `P` its state. */
export interface Game<R = Rules, P = unknown> {
  readonly title: string;
  readonly diceCount: number;
  readonly usesChips: boolean;
  readonly seatsComputers: boolean;
  /** Each house rule that a later edition brought, or the values that one gave to an older rule. */
  readonly laterRules: readonly { rule: string; values?: readonly RuleValue[]; since: number }[];
  readonly start: P;
  /** Checks the rules that someone asked for, and fills in the defaults. */
  rules(asked: Rules, chips: number): R | Refusal;
  /** Books an event. It decides nothing, so a corrected rule never rewrites an old table. */
  apply(table: Table<R, P>, event: Event): Table<R, P>;

  turn(table: Table<R, P>): Turn;
  awaited(table: Table<R, P>): Awaited | null;
  /** The number of the match's last round, where the game decides that and the table's `length` does not. */
  lastRound?(table: Table<R, P>): number | undefined;
  knowsBet(table: Editioned, bet: BetId): boolean;
  allowsDieOut(rules: R): boolean;
  mayBet(table: Table<R, P>, player: Player): boolean;
  /** Why this player may not ask for one throw now, or for a whole turn. */
  refuseThrow(table: Table<R, P>, player: Player, kind: "roll" | "turn", now: number): Refusal | undefined;

  bet(dealer: Dealer<R, P>, player: Player, slip: Slip): Refusal | undefined;
  /** Makes one throw and settles it. True when the thrower's turn is over. */
  roll(dealer: Dealer<R, P>, entered?: Dice): boolean;
  /** Hands back the bets that someone who leaves may take with them. */
  returnBets(dealer: Dealer<R, P>, player: Player): void;
  timeOut(dealer: Dealer<R, P>): void;
  /**
   * Does what needs nobody's action, such as passing the dice of a player who has gone. `afterRoll` is true
   * when a person has just thrown, so that any further dice carry their entropy.
   */
  carryOn(dealer: Dealer<R, P>, afterRoll?: boolean): void;
}
