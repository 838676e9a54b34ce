import { THROWS } from "../../../../games/casino-craps/settle.ts";
import { type CasinoRules, type Situation, situationAfter } from "../../../../games/casino-craps/state.ts";
import { totalOf } from "../../../../maths/dice.ts";
import { FIRST_THROW } from "../../strategy/amounts.ts";
import { type Payment, paymentOf } from "./payments.ts";
import type { Spot } from "./spot.ts";
import type { MemoryCell } from "./state.ts";

interface BonusStage {
  readonly situation: Situation;
  /** By throw, filled in as each is first met. */
  readonly onward: ({ readonly payment: Payment | null; readonly next: number } | undefined)[];
}

/** How far a bonus bet has come. It can be made only before its first mark, so it always starts from a new hand. */
export class BonusBet {
  readonly spot: Spot;
  readonly #rules: CasinoRules;
  readonly #stages: BonusStage[] = [];
  readonly #indexes = new Map<string, number>();
  /** The index of its stage. */
  readonly #at: MemoryCell;

  constructor(rules: CasinoRules, spot: Spot, at: MemoryCell) {
    this.spot = spot;
    this.#rules = rules;
    this.#at = at;
    this.#indexOf(FIRST_THROW);
  }

  advance(thrown: number): Payment | null {
    const { situation, onward } = this.#stages[this.#at.value] as BonusStage;
    let step = onward[thrown];
    if (!step) {
      const dice = THROWS[thrown] ?? [];
      const payment = paymentOf(this.#rules, situation, [this.spot.id, 1], dice);
      const after = situationAfter(situation, totalOf(dice), this.#rules.crapless);
      step = { payment, next: payment ? 0 : this.#indexOf(after) };
      onward[thrown] = step;
    }
    this.#at.value = step.next;
    return step.payment;
  }

  #indexOf(situation: Situation): number {
    const { totals } = this.spot.bet;
    const key = `${totals ? situation.seen.filter((total) => totals.includes(total)) : [situation.point, situation.made]}`;
    const index = this.#indexes.get(key) ?? this.#stages.push({ situation, onward: THROWS.map(() => undefined) }) - 1;
    this.#indexes.set(key, index);
    return index;
  }
}
