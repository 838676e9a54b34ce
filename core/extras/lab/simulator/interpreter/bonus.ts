import { type CasinoRules, type Situation, situationAfter } from "../../../../games/casino-craps/state.ts";
import { facesMaking } from "../../../../games/craps/line.ts";
import { FIRST_THROW } from "../../strategy/amounts.ts";
import type { MemoryCell } from "../../strategy/follower.ts";
import type { Spot } from "../../strategy/spot.ts";
import { type Payment, paymentOf } from "./payments.ts";

/** The dealers' marks that matter to one bonus bet. */
interface Stage {
  readonly situation: Situation;
  /** By total, filled in as each is first thrown. */
  readonly onward: ({ readonly payment: Payment | null; readonly next: number } | undefined)[];
}

interface Stages {
  readonly list: Stage[];
  readonly indexes: Map<string, number>;
}

/** The All bet has a thousand stages, which take longer to work out than to play, so each bet's are kept. */
const knownStages = new Map<string, Stages>();

/** How far a bonus bet has come. It can be made only before its first mark, so it always starts from a new hand. */
export class BonusBet {
  readonly spot: Spot;
  readonly #rules: CasinoRules;
  readonly #stages: Stages;
  /** The index of the stage that the bet is at. */
  readonly #at: MemoryCell;

  constructor(rules: CasinoRules, spot: Spot, at: MemoryCell) {
    const key = `${spot.id} ${rules.bonus} ${rules.crapless}`;
    this.spot = spot;
    this.#rules = rules;
    this.#at = at;
    this.#stages = knownStages.get(key) ?? { list: [], indexes: new Map() };
    knownStages.set(key, this.#stages);
    this.#indexOf(FIRST_THROW);
  }

  advance(total: number): Payment | null {
    const { situation, onward } = this.#stages.list[this.#at.value] as Stage;
    let step = onward[total];
    if (!step) {
      const payment = paymentOf(this.#rules, situation, [this.spot.id, 1], facesMaking(total));
      step = { payment, next: payment ? 0 : this.#indexOf(situationAfter(situation, total, this.#rules.crapless)) };
      onward[total] = step;
    }
    this.#at.value = step.next;
    return step.payment;
  }

  #indexOf(situation: Situation): number {
    const { totals } = this.spot.bet;
    const { list, indexes } = this.#stages;
    const key = `${totals ? situation.seen.filter((total) => totals.includes(total)) : [situation.point, situation.made]}`;
    const index = indexes.get(key) ?? list.push({ situation, onward: [] }) - 1;
    indexes.set(key, index);
    return index;
  }
}
