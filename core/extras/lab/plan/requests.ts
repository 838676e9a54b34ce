// What a strategy asks of the dealer.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import type { Family } from "../../../games/casino-craps/kinds.ts";
import { totalOf } from "../../../maths/dice.ts";
import { same } from "../../../maths/same.ts";
import type { BetId } from "../../../table/table.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import type { WalkedThrow } from "../walk.ts";

export const ASKS = ["bet", "odds", "press", "lower", "down", "on", "off"] as const;

export type Ask = (typeof ASKS)[number];

export interface DealerRequest {
  readonly ask: Ask;
  /** The bets that it is about, as they are to be. */
  readonly bets: Amounts;
}

const WITHIN_REACH: readonly (Family | undefined)[] = [
  "pass",
  "pass-odds",
  "dont-pass",
  "dont-pass-odds",
  "come",
  "dont-come",
  "field",
  "big",
];

export const isSelfService = (id: BetId): boolean => WITHIN_REACH.includes(EVERY_BET.get(id)?.family);

/** A card has room for so many of each kind. */
const MOST_OF_A_KIND = 3;

function askOf(id: BetId, was: number, amount: number): Ask {
  if (amount === 0) return "down";
  if (EVERY_BET.get(id)?.behind) return "odds";
  if (was === 0) return "bet";
  return amount > was ? "press" : "lower";
}

function requestsAt({ before, bets, effects }: WalkedThrow): DealerRequest[] {
  const changes = Object.keys({ ...before.bets, ...bets })
    .filter((id) => before.bets[id] !== bets[id] && !isSelfService(id))
    .map((id) => ({ id, ask: askOf(id, before.bets[id] ?? 0, bets[id] ?? 0) }));
  const calls = effects.flatMap((effect) =>
    effect.did === "call" && effect.working !== null ? [{ id: effect.bet, ask: effect.working ? "on" : "off" }] : [],
  );
  return ASKS.flatMap((ask) => {
    const ids = [...changes, ...calls].filter((each) => each.ask === ask).map(({ id }) => id);
    const inOrder = ids.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const amounts = inOrder.map((id) => [id, ask === "on" || ask === "off" ? 0 : (bets[id] ?? 0)]);
    return ids.length > 0 ? [{ ask, bets: Object.fromEntries(amounts) }] : [];
  });
}

/** The different items, commonest first. */
export function commonest<Item>(items: readonly Item[]): Item[] {
  const tallies = new Map<string, { item: Item; times: number }>();
  for (const item of items) {
    const key = JSON.stringify(item);
    tallies.set(key, { item, times: (tallies.get(key)?.times ?? 0) + 1 });
  }
  return [...tallies.values()].sort((a, b) => b.times - a.times).map(({ item }) => item);
}

/** Of each kind, the first that was made and the commonest of the others, smallest first. */
export function requestsIn(played: readonly WalkedThrow[]): DealerRequest[] {
  const made = played.flatMap(requestsAt);
  const sizeOf = ({ bets }: DealerRequest): number => totalOf(Object.values(bets));
  return ASKS.flatMap((ask) => {
    const [first, ...later] = made.filter((request) => request.ask === ask);
    const chosen = first ? [first, ...commonest(later).filter((request) => !same(request, first))] : [];
    return chosen.slice(0, MOST_OF_A_KIND).sort((a, b) => sizeOf(a) - sizeOf(b));
  });
}
