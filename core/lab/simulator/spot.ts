import { houseEdge } from "../../games/casino-craps/edge.ts";
import type { Bet, Family } from "../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../games/casino-craps/layout.ts";
import type { CasinoRules } from "../../games/casino-craps/state.ts";
import { toNumber } from "../../maths/fraction.ts";
import type { Outcome } from "../../table/log.ts";
import type { BetId } from "../../table/table.ts";
import { betsNamed, originOf } from "../strategy/bets.ts";
import type { Strategy } from "../strategy/format.ts";

/** One place on the felt, and what lies on it. It is changed in place, so that a throw allocates nothing. */
export class Spot {
  readonly id: BetId;
  readonly bet: Bet;
  readonly edge: number;
  /** The spot that shares its results. */
  origin: Spot = this;
  /** How many of its family are up, shared among them. Counting them at each throw was a sixth of the time. */
  family = { value: 0 };

  stake = 0;
  lots = 0;
  /** The stake, with a commission paid up front. */
  laid = 0;
  /** What the house expects of it. This travels with a come bet, whose edge is not that of its number. */
  cost = 0;
  called: boolean | null = null;
  result: Outcome | null = null;
  /** The number of the throw that gave that result. */
  settledAt = 0;

  constructor(rules: CasinoRules, id: BetId, bet: Bet) {
    this.id = id;
    this.bet = bet;
    this.edge = edgeOf(rules, id);
  }

  clear(): void {
    if (this.stake > 0) this.family.value--;
    this.stake = 0;
    this.lots = 0;
    this.laid = 0;
    this.cost = 0;
    this.called = null;
  }

  /** A come bet pays evens wherever it is, so its lots are the same on its number. */
  moveTo(other: Spot): void {
    other.family.value++;
    other.stake = this.stake;
    other.lots = this.lots;
    other.laid = this.laid;
    other.cost = this.cost;
    this.clear();
  }
}

export type Spots = ReadonlyMap<BetId, Spot>;

/** Every spot that the strategy's chips can reach, in the order in which the table settles them. */
export function spotsOf({ rules: steps }: Strategy, rules: CasinoRules): Spots {
  const layout = layoutOf(rules);
  const named = new Map(steps.flatMap((rule) => (rule.do === "bet" ? betsNamed(layout, rule.on) : [])));
  const reached = [...layout].filter(([id, bet]) => named.has(id) || named.has(originOf(id, bet)));
  const ids = new Set(reached.flatMap(([id, bet]) => [id, originOf(id, bet)]));
  const spots = new Map(betsNamed(layout, [...ids].sort()).map(([id, bet]) => [id, new Spot(rules, id, bet)]));
  for (const spot of spots.values()) {
    spot.origin = spots.get(originOf(spot.id, spot.bet)) ?? spot;
    spot.family = familyIn(spots, spot.bet.family);
  }
  return spots;
}

export function familyIn(spots: Spots, family: Family): Spot["family"] {
  return [...spots.values()].find(({ bet }) => bet.family === family)?.family ?? { value: 0 };
}

const edges = new Map<string, number>();

/** Solving an edge takes longer than a thousand sessions, so each is kept. The limits play no part in it. */
function edgeOf({ min, max, odds, ...rules }: CasinoRules, id: BetId): number {
  const key = JSON.stringify([id, rules]);
  const edge = edges.get(key) ?? toNumber(houseEdge({ ...rules, odds }, id));
  edges.set(key, edge);
  return edge;
}
