import { limitsOn } from "../../../games/casino-craps/betting.ts";
import type { Stakes } from "../setup.ts";
import type { Playable } from "../strategy/format.ts";
import { START, StateGraph } from "./graph.ts";
import { Interpreter } from "./interpreter/index.ts";
import { SessionTotals } from "./totals.ts";

/** A rack that never runs short, yet is small enough for chips to be added to it exactly. */
export const ENDLESS_CHIPS = 2 ** 52;

/** The memory that the graphs of one thread may take together. */
export const GRAPH_BYTES = 32_000_000;

/** Plays one strategy under one set of house rules, a session at a time: along its graph, or else by its rules. */
export class Simulator {
  readonly totals = new SessionTotals();
  readonly #interpreter: Interpreter;
  readonly #graph: StateGraph;
  /** A rack with less than this can make none of the strategy's bets. */
  readonly #leastBet: number;
  /** Where the session is in the graph, if it is, and whether the interpreter has yet to be told. */
  #node = 0;
  #isAhead = false;

  constructor(strategy: Playable, rules: Stakes["rules"], graphBytes = GRAPH_BYTES) {
    this.#interpreter = new Interpreter(strategy, rules);
    this.#graph = new StateGraph(this.#interpreter, graphBytes);
    const flats = this.#interpreter.felt.filter(({ isOdds }) => !isOdds);
    this.#leastBet = Math.min(rules.min, ...flats.map(({ bet }) => limitsOn(rules, bet).min));
  }

  /** The interpreter, brought to where the session is. */
  get #state(): Interpreter {
    if (this.#isAhead) this.#graph.visit(this.#node);
    this.#isAhead = false;
    return this.#interpreter;
  }

  /** What lies on the felt. */
  get laid(): number {
    return this.#state.bankroll.laid;
  }

  get hasReached(): boolean {
    return this.totals.net >= this.totals.target;
  }

  get isBroke(): boolean {
    return this.#hasLessThan(this.#interpreter.unit);
  }

  /** Nothing is on the felt, and since the last result the rack has failed to pay for a bet. */
  get isStuck(): boolean {
    return this.totals.lastShort > this.totals.lastSettled && this.laid === 0;
  }

  /** The throws that were made before the player left, at the goal or by the strategy's rule. Null if they have not. */
  get leftAt(): number | null {
    const { throws, lastSettled } = this.totals;
    if (this.hasReached) return throws;
    // A rule stops the strategy before a throw, which is still played, for any bets that cannot come down.
    return this.#state.stopped ? Math.max(lastSettled, throws - 1) : null;
  }

  /** Nothing more can happen. An empty rack plays on until it is asked for a bet, since that is when it runs short. */
  get isOver(): boolean {
    const isSpent = this.totals.firstShort > 0 && this.#hasLessThan(this.#leastBet);
    return this.hasReached || isSpent || (this.#state.stopped && this.laid === 0);
  }

  #hasLessThan(chips: number): boolean {
    return this.totals.worth < chips && this.laid === 0;
  }

  /** Starts a session, which ends if the rack and the bets come to `goal`. */
  sit(chips: number, goal = Infinity): void {
    this.totals.start(chips, goal);
    this.#node = START;
    this.#isAhead = true;
  }

  /** Plays on until `until` throws are made, or the session is over. A throw is its place in `THROWS`. */
  play(throws: Uint8Array, until: number): void {
    const { totals } = this;
    for (;;) {
      const node = this.#node && this.#graph.follow(this.#node, totals, throws, until);
      this.#isAhead ||= node !== this.#node;
      this.#node = node;
      if (totals.throws >= until || this.isOver) return;
      this.#interpret(throws[totals.throws] as number);
    }
  }

  #interpret(thrown: number): void {
    const isNewHand = this.#state.situation.fresh;
    const account = this.#interpreter.play(thrown, this.totals.worth);
    this.totals.add(account);
    if (this.#node) this.#node = this.#graph.record(this.#node, thrown, account);
    // Looking a state up costs as much as a throw, and it is early in a hand that one is likeliest to be known.
    else if (isNewHand) this.#node = this.#graph.here();
  }
}
