// What throws do to bets, looked up once from the table's own settlement. No payout is written here.
import { settle, THROWS } from "../../games/casino-craps/settle.ts";
import { type CasinoRules, NEW_HAND, type Situation, situationAfter } from "../../games/casino-craps/state.ts";
import { type Faces, totalOf } from "../../maths/dice.ts";
import type { Outcome } from "../../table/log.ts";
import type { Spot, Spots } from "./spot.ts";

export interface Payment {
  readonly outcome: Outcome;
  /** For one lot. */
  readonly net: number;
  readonly stays: boolean;
}

/** What one throw pays on a spot that is not called, called on and called off. */
export interface Payout {
  readonly spot: Spot;
  readonly usual: Payment | null;
  readonly on: Payment | null;
  readonly off: Payment | null;
}

export interface Trip {
  readonly from: Spot;
  readonly to: Spot;
}

/** A bonus bet depends on the dealers' marks, which have too many states to lay out in advance. */
export const isBonus = ({ bet }: Spot): boolean => bet.family === "fire" || bet.family === "sweep";

function paymentOf(
  rules: CasinoRules,
  situation: Situation,
  { id }: Spot,
  lot: number,
  dice: Faces,
  called?: boolean,
): Payment | null {
  const player = { id: "", bets: { [id]: lot }, working: called === undefined ? {} : { [id]: called } };
  const [event] = settle(rules, situation, player, dice);
  return event?.type === "result" ? { outcome: event.outcome, net: event.net, stays: event.stays === true } : null;
}

export function payoutOf(rules: CasinoRules, situation: Situation, spot: Spot, lot: number, dice: Faces): Payout[] {
  const fate = spot.bet.fate(situation, dice);
  if (!fate || fate.outcome === "travel") return [];
  const paid = (called?: boolean): Payment | null => paymentOf(rules, situation, spot, lot, dice, called);
  const isCallable = spot.bet.worksOnComeOut !== undefined;
  return [{ spot, usual: paid(), on: isCallable ? paid(true) : null, off: isCallable ? paid(false) : null }];
}

export function tripOf(spots: Spots, situation: Situation, from: Spot, dice: Faces): Trip[] {
  const fate = from.bet.fate(situation, dice);
  const to = fate?.outcome === "travel" && spots.get(fate.to);
  return to ? [{ from, to }] : [];
}

interface Stage {
  readonly situation: Situation;
  /** By throw, filled in as each is first met. */
  readonly onward: ({ readonly payment: Payment | null; readonly next: Stage } | undefined)[];
}

/** How far a bonus bet has come. It can be made only before its first mark, so it always starts from a new hand. */
export class Progress {
  readonly spot: Spot;
  readonly #rules: CasinoRules;
  readonly #stages = new Map<string, Stage>();
  readonly #start: Stage;
  #stage: Stage;

  constructor(rules: CasinoRules, spot: Spot) {
    this.spot = spot;
    this.#rules = rules;
    this.#start = this.#stageOf({ ...NEW_HAND, point: null });
    this.#stage = this.#start;
  }

  restart(): void {
    this.#stage = this.#start;
  }

  advance(thrown: number): Payment | null {
    const { situation, onward } = this.#stage;
    let step = onward[thrown];
    if (!step) {
      const dice = THROWS[thrown] ?? [];
      const payment = paymentOf(this.#rules, situation, this.spot, 1, dice);
      const after = situationAfter(situation, totalOf(dice), this.#rules.crapless);
      step = { payment, next: payment ? this.#start : this.#stageOf(after) };
      onward[thrown] = step;
    }
    this.#stage = step.next;
    return step.payment;
  }

  #stageOf(situation: Situation): Stage {
    const { totals } = this.spot.bet;
    const key = `${totals ? situation.seen.filter((total) => totals.includes(total)) : [situation.point, situation.made]}`;
    const stage = this.#stages.get(key) ?? { situation, onward: THROWS.map(() => undefined) };
    this.#stages.set(key, stage);
    return stage;
  }
}
