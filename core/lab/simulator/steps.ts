// Rules, made ready for one situation: their bets are found, their amounts worked out, and the idle ones left out.
import { layoutOf } from "../../games/casino-craps/layout.ts";
import type { Situation } from "../../games/casino-craps/state.ts";
import type { BetId } from "../../table/table.ts";
import { isLadder, isOdds, oddsBehind, raised } from "../strategy/amounts.ts";
import { betsNamed, withOddsFirst } from "../strategy/bets.ts";
import type { BetRule, Ladder, Rule, Strategy } from "../strategy/format.ts";
import { ladderKey } from "../strategy/notes.ts";
import type { Terms } from "./seat.ts";
import type { Spot } from "./spot.ts";
import { allOf, counterOf, coverOf, type Felt } from "./tests.ts";

/** A bet's place on its ladder. */
export interface Climb {
  readonly spot: Spot;
  readonly ladder: Ladder;
  rung: number;
}

/** One bet that a rule asks for. Its amount is a ladder's rung, or follows a flat bet, or is fixed. */
export class Order {
  readonly terms: Terms;
  readonly spot: Spot;
  readonly #flat: Spot | null;
  readonly #climb: Climb | null;
  readonly #multiple: number | "full";
  readonly #rungs: readonly number[];
  /** The odds are worked out again only when the flat bet has changed. */
  #flatStake = 0;
  #amount = 0;

  constructor(terms: Terms, amount: BetRule["amount"], unit: number, climb?: Climb) {
    this.terms = terms;
    this.spot = terms.spot;
    this.#flat = isOdds(amount) ? terms.flat : null;
    this.#multiple = isOdds(amount) ? amount.odds : 0;
    this.#climb = climb ?? null;
    this.#rungs = isLadder(amount) ? amount.ladder.map((units) => raised(units * unit, terms.lot)) : [];
    if (typeof amount === "number") this.#amount = raised(amount * unit, terms.lot);
  }

  get amount(): number {
    const flat = this.#flat;
    if (flat === null) return this.#climb === null ? this.#amount : (this.#rungs[this.#climb.rung] ?? 0);
    if (flat.stake === 0) return 0;
    if (flat.stake !== this.#flatStake) {
      this.#flatStake = flat.stake;
      this.#amount = oddsBehind(flat.stake, this.#multiple, this.terms);
    }
    return this.#amount;
  }
}

/** Plain bets, by far the commonest step, are data for the session's own loop. Anything else is a function. */
export interface Step {
  readonly when: (() => boolean) | null;
  readonly orders: readonly Order[];
  readonly act: (() => void) | null;
}

export interface Workings extends Felt {
  readonly climbs: Map<string, Climb>;
}

type TermsById = ReadonlyMap<BetId, Terms>;

export function stepsOf(strategy: Strategy, felt: Workings, situation: Situation, terms: TermsById): Step[] {
  const steps = strategy.rules.flatMap((rule, index): Step[] => {
    const test = allOf(rule.when ?? [], felt, situation);
    if (test === false) return [];
    const when = test === true ? null : test;
    const doing = doingOf(rule, index, felt, situation, terms);
    if (typeof doing === "function") return [{ when, orders: [], act: doing }];
    const orders = doing.filter((order) => order.terms.mayRaise || order.terms.mayLower);
    return orders.length > 0 ? [{ when, orders, act: null }] : [];
  });
  return steps.reduce(merged, []);
}

const isPlain = ({ when, act }: Step): boolean => when === null && act === null;

/** Plain bets that follow one another become one step, since a loop costs more to enter than to go round. */
function merged(steps: Step[], step: Step): Step[] {
  const last = steps.at(-1);
  if (!last || !isPlain(last) || !isPlain(step)) return [...steps, step];
  return steps.with(-1, { when: null, orders: [...last.orders, ...step.orders], act: null });
}

function doingOf(
  rule: Rule,
  index: number,
  felt: Workings,
  situation: Situation,
  terms: TermsById,
): Order[] | (() => void) {
  const { rules, seat } = felt;
  const layout = layoutOf(rules);
  const reached = (bets: [BetId, unknown][]): Terms[] => bets.flatMap(([id]) => terms.get(id) ?? []);
  switch (rule.do) {
    case "bet": {
      const orders = reached(betsNamed(layout, rule.on)).map(
        (each) => new Order(each, rule.amount, rules.min, climbOf(felt, rule, index, each.spot)),
      );
      return rule.first || rule.uncovered ? picking(rule, orders, felt, situation) : orders;
    }
    case "take-down":
      return reached(withOddsFirst(layout, rule.on)).map((each) => new Order(each, 0, 0));
    case "call": {
      const spots = reached(betsNamed(layout, rule.on)).map(({ spot }) => spot);
      const callable = spots.filter(({ bet }) => bet.worksOnComeOut !== undefined);
      const called = rule.working === "usual" ? null : rule.working === "on";
      return () => {
        for (const spot of callable) if (spot.stake > 0) spot.called = called;
      };
    }
    case "add":
    case "set": {
      const [counter, kept] = [counterOf(felt, rule.counter), rule.do === "add" ? 1 : 0];
      return () => {
        counter.value = counter.value * kept + rule.value;
      };
    }
    case "stop": {
      const free = [...terms.values()].filter(({ mayRaise, mayLower }) => mayRaise && mayLower);
      return () => {
        for (const each of free) seat.bet(each, 0);
        seat.stopped = true;
      };
    }
  }
}

function climbOf({ climbs }: Workings, { amount }: BetRule, index: number, spot: Spot): Climb | undefined {
  if (!isLadder(amount)) return;
  const key = ladderKey(index, spot.id);
  const climb = climbs.get(key) ?? { spot, ladder: amount, rung: 0 };
  climbs.set(key, climb);
  return climb;
}

/** Keeps up the first few of a list, or those on numbers that are not covered, and takes the rest down. */
function picking(rule: BetRule, orders: readonly Order[], felt: Felt, situation: Situation): () => void {
  const picks = orders.map((order) => {
    const cover = rule.uncovered && coverOf(order.spot.bet.number ?? 0, felt, situation);
    return { order, isCovered: typeof cover === "function" ? cover : null };
  });
  return () => {
    let wanted = rule.first ?? picks.length;
    for (const { order, isCovered } of picks) {
      const amount = wanted <= 0 || isCovered?.() ? 0 : order.amount;
      if (amount !== order.spot.stake) felt.seat.bet(order.terms, amount);
      if (order.spot.stake > 0) wanted--;
    }
  };
}
