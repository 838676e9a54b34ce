// What a strategy asks of the dealer.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import type { Family } from "../../../games/casino-craps/kinds.ts";
import type { BetId } from "../../../table/table.ts";
import type { RuleEffect } from "../strategy/advise.ts";
import { EVERY_BET } from "../strategy/bets.ts";

const ASKS = ["bet", "odds", "press", "lower", "down", "on", "off"] as const;

export type Ask = (typeof ASKS)[number];

export interface DealerRequest {
  readonly ask: Ask;
  /** The bets that the request is about, as they are to be. */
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

type Call = Extract<RuleEffect, { did: "call" }>;

function askOf(id: BetId, was: number, amount: number): Ask {
  if (amount === 0) return "down";
  if (EVERY_BET.get(id)?.behind) return "odds";
  if (was === 0) return "bet";
  return amount > was ? "press" : "lower";
}

/** What is said to go from one set of stakes to another, and to call bets on or off. */
export function requestsFor(before: Amounts, after: Amounts, calls: readonly Call[] = []): DealerRequest[] {
  const changes = Object.keys({ ...before, ...after })
    .filter((id) => (before[id] ?? 0) !== (after[id] ?? 0) && !isSelfService(id))
    .map((id) => ({ id, ask: askOf(id, before[id] ?? 0, after[id] ?? 0) }));
  const called = calls.flatMap(({ bet, working }) =>
    working === null ? [] : { id: bet, ask: working ? "on" : "off" },
  );
  return ASKS.flatMap((ask) => {
    const ids = [...changes, ...called].filter((each) => each.ask === ask).map(({ id }) => id);
    const inOrder = ids.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const amounts = inOrder.map((id) => [id, ask === "on" || ask === "off" ? 0 : (after[id] ?? 0)]);
    return ids.length > 0 ? [{ ask, bets: Object.fromEntries(amounts) }] : [];
  });
}

/** So many of the commonest items, in the order in which they first came. */
export function commonest<Item>(items: readonly Item[], most: number): Item[] {
  const tallies = new Map<string, { item: Item; times: number }>();
  for (const item of items) {
    const key = JSON.stringify(item);
    tallies.set(key, { item, times: (tallies.get(key)?.times ?? 0) + 1 });
  }
  const chosen = [...tallies.values()].sort((a, b) => b.times - a.times).slice(0, most);
  return [...tallies.values()].filter((tally) => chosen.includes(tally)).map(({ item }) => item);
}
