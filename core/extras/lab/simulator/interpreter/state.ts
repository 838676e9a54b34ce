import { layoutOf } from "../../../../games/casino-craps/layout.ts";
import type { Outcome } from "../../../../table/log.ts";
import type { Stakes } from "../../setup.ts";
import { betsNamed } from "../../strategy/bets.ts";
import type { Playable } from "../../strategy/format.ts";
import { RUNNING, type RunningName } from "../../strategy/measures.ts";
import { Bankroll } from "./bankroll.ts";
import { type Phase, phasesOf, type ThrowEffect } from "./phases.ts";
import { type Spot, type Spots, spotsOf } from "./spot.ts";

/** One number that a strategy remembers. */
export interface MemoryCell {
  value: number;
}

type Update = (was: number, effect: ThrowEffect) => number;

export function anyHas(spots: readonly Spot[], outcome: Outcome): boolean {
  for (const spot of spots) if (spot.outcome === outcome) return true;
  return false;
}

/** A session between two throws. It remembers only what some rule reads, so sessions often come to the same state. */
export class SessionState {
  readonly rules: Stakes["rules"];
  readonly spots: Spots;
  readonly felt: readonly Spot[];
  readonly phases: readonly Phase[];
  readonly bankroll = new Bankroll();
  phase: Phase;
  stopped = false;
  readonly #cells: MemoryCell[] = [];
  readonly #named = new Map<string, MemoryCell>();
  readonly #updates: { readonly cell: MemoryCell; readonly update: Update }[] = [];

  constructor(strategy: Playable, rules: Stakes["rules"]) {
    this.rules = rules;
    this.spots = spotsOf(strategy, rules);
    this.felt = [...this.spots.values()];
    this.phases = phasesOf(rules, this.spots);
    this.phase = this.phases[0] as Phase;
  }

  /** The spots that a list names, as far as the strategy's chips can reach them. */
  spotsNamed(names: readonly string[]): Spot[] {
    return betsNamed(layoutOf(this.rules), names).flatMap(([id]) => this.spots.get(id) ?? []);
  }

  cell(value = 0): MemoryCell {
    const cell = { value };
    this.#cells.push(cell);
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

  /** A running measure of the session, such as its net, held to at most `most`. */
  running(name: RunningName, most = Infinity): MemoryCell {
    const { after } = RUNNING[name];
    return this.remember(`${name} ${most}`, (was, { ending }) =>
      Math.min(most, after(was, this.bankroll.net, ending === "seven-out")),
    );
  }

  /** A cell that is 1 if the last throw gave any of these bets this outcome. */
  settled(names: readonly string[], outcome: Outcome): MemoryCell {
    const spots = this.spotsNamed(names);
    return this.remember(`${outcome} ${names}`, () => (anyHas(spots, outcome) ? 1 : 0));
  }

  noteThrow(effect: ThrowEffect): void {
    for (const { cell, update } of this.#updates) cell.value = update(cell.value, effect);
  }

  /** How many numbers the state is saved as. */
  get size(): number {
    return 3 + 3 * this.felt.length + this.#cells.length;
  }

  /** Writes all that the next throws depend on, but for the rack. */
  save(numbers: Float64Array): void {
    let at = 0;
    numbers[at++] = this.phase.index;
    numbers[at++] = this.stopped ? 1 : 0;
    numbers[at++] = this.bankroll.laid;
    for (const { stake, travelled, called } of this.felt) {
      numbers[at++] = stake;
      numbers[at++] = travelled;
      numbers[at++] = called;
    }
    for (const { value } of this.#cells) numbers[at++] = value;
  }

  restore(numbers: Float64Array, from: number): void {
    let at = from;
    this.phase = this.phases[numbers[at++] as number] as Phase;
    this.stopped = numbers[at++] === 1;
    this.bankroll.laid = numbers[at++] as number;
    for (const spot of this.felt) {
      spot.stake = numbers[at++] as number;
      spot.travelled = numbers[at++] as number;
      spot.called = numbers[at++] as number;
    }
    for (const cell of this.#cells) cell.value = numbers[at++] as number;
  }
}
