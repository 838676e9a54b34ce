import { layoutOf } from "../../../games/casino-craps/layout.ts";
import type { CasinoRules, Situation } from "../../../games/casino-craps/state.ts";
import type { Outcome } from "../../../table/log.ts";
import type { BetId } from "../../../table/table.ts";
import { FIRST_THROW, type Sizing } from "./amounts.ts";
import { betsNamed } from "./bets.ts";
import type { LadderMove } from "./format.ts";
import type { Thrown } from "./situations.ts";
import { anyHas, type Spot, type Spots, spotsOf } from "./spot.ts";

/** One number that a strategy remembers. */
export interface MemoryCell {
  value: number;
}

/** Gives a cell's value after a throw. `net` is what the throw won or lost in all. */
type Update = (was: number, thrown: Thrown, net: number) => number;

const RUNNING_TOTALS = {
  net: (was, _, net) => was + net,
  fall: (was, _, net) => Math.max(0, was - net),
  streak: (was, _, net) => (net > 0 ? 0 : was + (net < 0 ? 1 : 0)),
  "shooter-net": (was, { ending }, net) => (ending === "seven-out" ? 0 : was + net),
  throws: (was, { ending }) => (ending === "seven-out" ? 0 : was + 1),
} satisfies Record<string, Update>;

/** What a rule wants on one spot. */
export interface Wanted {
  /** The stake that is asked for, before the table's maximum has its say. */
  stake(sizing: Sizing): number;
  /** On a ladder, the spot's rung, from 0. */
  readonly rung?: number;
}

/** A spot's place on the ladder of one rule. */
export interface SpotLadder extends Wanted {
  readonly spot: Spot;
  move(by: LadderMove): void;
  /** Moves as the last throw's wins and losses say. */
  climb(): void;
}

/** What a rule can do besides betting. */
export type Deed =
  | { readonly did: "call"; readonly bet: BetId; readonly working: boolean | null }
  | { readonly did: "count"; readonly counter: string; readonly value: number }
  | { readonly did: "move"; readonly by: LadderMove }
  | { readonly did: "stop" };

/**
 * Whoever follows a strategy's rules: the adviser at a real table, or the simulator's interpreter. It remembers only
 * what some rule reads, so simulated sessions often come to the same state.
 */
export abstract class Follower {
  readonly rules: CasinoRules;
  /** The chips in one unit. */
  readonly unit: number;
  readonly spots: Spots;
  readonly felt: readonly Spot[];
  readonly ladders: SpotLadder[] = [];
  situation: Situation = FIRST_THROW;
  stopped = false;
  protected readonly cells: MemoryCell[] = [];
  readonly #named = new Map<string, MemoryCell>();
  readonly #updates: { readonly cell: MemoryCell; readonly update: Update }[] = [];

  constructor(rules: CasinoRules, unit: number, bets: Iterable<BetId>) {
    this.rules = rules;
    this.unit = unit;
    this.spots = spotsOf(layoutOf(rules), bets);
    this.felt = [...this.spots.values()];
  }

  abstract sizingOf(spot: Spot): Sizing;

  abstract hasInRack(chips: number): boolean;

  /** Changes a stake, unless the table refuses. `asked` is the rule's own amount, which may be above the maximum. */
  abstract bet(spot: Spot, stake: number, asked: number, wanted?: Wanted): void;

  report?(deed: Deed): void;

  /** The spots that a list names, as far as this felt has them. */
  spotsNamed(names: readonly string[]): Spot[] {
    return betsNamed(layoutOf(this.rules), names).flatMap(([id]) => this.spots.get(id) ?? []);
  }

  cell(value = 0): MemoryCell {
    const cell = { value };
    this.cells.push(cell);
    return cell;
  }

  /** The cell of this name, which starts at 0. `update` gives its value after each throw. */
  remember(name: string, update?: Update): MemoryCell {
    const known = this.#named.get(name);
    if (known) return known;
    const cell = this.cell();
    this.#named.set(name, cell);
    if (update) this.#updates.push({ cell, update });
    return cell;
  }

  counter(name: string): MemoryCell {
    return this.remember(`counter ${name}`);
  }

  /** A running total of the session, such as its net, held to at most `most`. */
  running(name: keyof typeof RUNNING_TOTALS, most = Infinity): MemoryCell {
    const after = RUNNING_TOTALS[name];
    return this.remember(`${name} ${most}`, (was, thrown, net) => Math.min(most, after(was, thrown, net)));
  }

  /** A cell that is 1 if the last throw gave any of these bets this outcome. */
  settled(names: readonly string[], outcome: Outcome): MemoryCell {
    const spots = this.spotsNamed(names);
    return this.remember(`${outcome} ${names}`, () => (anyHas(spots, outcome) ? 1 : 0));
  }

  /** Remembers a throw, once its results are noted on their spots. */
  protected noteThrow(thrown: Thrown, net: number, hasResults: boolean): void {
    for (const { cell, update } of this.#updates) cell.value = update(cell.value, thrown, net);
    if (!hasResults) return;
    for (const ladder of this.ladders) ladder.climb();
    for (const spot of this.felt) spot.outcome = null;
  }
}
