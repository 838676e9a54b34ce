// What the table allows on a bet, and what throws do to it, looked up from its own rules. No payout is written here.
import { houseEdge } from "../../../../games/casino-craps/edge.ts";
import type { Bet } from "../../../../games/casino-craps/kinds.ts";
import { outlay, settle, THROWS } from "../../../../games/casino-craps/settle.ts";
import { type CasinoRules, type Situation, situationAfter } from "../../../../games/casino-craps/state.ts";
import { facesMaking } from "../../../../games/craps/line.ts";
import type { Faces } from "../../../../maths/dice.ts";
import { toNumber } from "../../../../maths/fraction.ts";
import type { Outcome, Result } from "../../../../table/log.ts";
import type { BetId } from "../../../../table/table.ts";
import { FIRST_THROW, type Sizing, sizingOf } from "../../strategy/amounts.ts";
import type { MemoryCell } from "../../strategy/follower.ts";
import { situationKey } from "../../strategy/situations.ts";
import type { Spot } from "../../strategy/spot.ts";

export interface Payment {
  readonly outcome: Outcome;
  /** For one lot. */
  readonly net: number;
  /** For a stake that is no whole number of lots, whose winnings the table rounds. */
  netOn(stake: number): number;
  readonly stays: boolean;
}

/** What a throw does to a bet: it pays by whether the bet is called, or it moves a come bet to its number. */
export interface Payout {
  readonly usual: Payment | null;
  readonly on: Payment | null;
  readonly off: Payment | null;
  readonly to: BetId | null;
}

/** One bet in one situation. */
export interface BetTerms extends Sizing {
  readonly mayRaise: boolean;
  readonly mayLower: boolean;
  /** What one lot takes from the rack. */
  readonly price: number;
  /** What any other stake takes. */
  priceOf(stake: number): number;
  /** The share of the price that is lost on average from here. Don't Pass with a point on has the better of the house. */
  readonly edge: number;
  /** In the order of `THROWS`. */
  readonly payouts: readonly (Payout | null)[];
}

/** A bonus bet depends on the dealers' marks, which have too many states to lay out in advance. */
export const isBonus = ({ family }: Bet): boolean => family === "fire" || family === "sweep";

function paymentOf(
  rules: CasinoRules,
  situation: Situation,
  [id, lot]: [BetId, number],
  dice: Faces,
  called?: boolean,
): Payment | null {
  const working = called === undefined ? {} : { [id]: called };
  function resultOn(stake: number): Result | null {
    const [event] = settle(rules, situation, { id: "", bets: { [id]: stake }, working }, dice);
    return event?.type === "result" ? event : null;
  }
  const result = resultOn(lot);
  const netOn = (stake: number): number => resultOn(stake)?.net ?? 0;
  return result && { outcome: result.outcome, net: result.net, netOn, stays: result.stays === true };
}

function solveTerms(rules: CasinoRules, situation: Situation, id: BetId, bet: Bet): BetTerms {
  const { lot, shares, least, min, max, limit, single } = sizingOf(rules, bet, situation);
  const payouts = THROWS.map((dice): Payout | null => {
    const fate = !isBonus(bet) && bet.fate(situation, dice);
    if (!fate) return null;
    const paid = (called?: boolean): Payment | null => paymentOf(rules, situation, [id, lot], dice, called);
    const [on, off] = bet.worksOnComeOut === undefined ? [null, null] : [paid(true), paid(false)];
    return { usual: paid(), on, off, to: fate.outcome === "travel" ? fate.to : null };
  });
  const [mayRaise, mayLower] = [!bet.raise?.(situation), !bet.lower?.(situation)];
  const edge = edgeOf(rules, id, bet.family === "dont-pass" ? situation.point : null);
  const priceOf = (stake: number): number => outlay(rules, bet, situation, stake);
  const price = priceOf(lot);
  return { lot, shares, least, min, max, limit, single, mayRaise, mayLower, price, priceOf, edge, payouts };
}

const knownTerms = new WeakMap<CasinoRules, Map<string, BetTerms>>();

/** A bet's terms are worked out once, for all the strategies at one table. */
export function termsOf(rules: CasinoRules, situation: Situation, id: BetId, bet: Bet): BetTerms {
  const known = knownTerms.get(rules) ?? new Map<string, BetTerms>();
  const key = `${id} ${situationKey(situation)}`;
  const terms = known.get(key) ?? solveTerms(rules, situation, id, bet);
  knownTerms.set(rules, known.set(key, terms));
  return terms;
}

const knownEdges = new Map<string, number>();

/** Solving an edge takes longer than a thousand sessions, so each is kept. The limits play no part in it. */
export function edgeOf({ min, max, odds, ...rules }: CasinoRules, id: BetId, point: number | null = null): number {
  const key = JSON.stringify([id, point, rules]);
  const from = point === null ? undefined : { ...FIRST_THROW, point };
  const edge = knownEdges.get(key) ?? toNumber(houseEdge({ ...rules, odds }, id, from));
  knownEdges.set(key, edge);
  return edge;
}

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
