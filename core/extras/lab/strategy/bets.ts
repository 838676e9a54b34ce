import type { Bet, Family } from "../../../games/casino-craps/kinds.ts";
import { type Layout, layoutOf } from "../../../games/casino-craps/layout.ts";
import { USUAL_RULES } from "../../../games/casino-craps/state.ts";
import type { BetId } from "../../../table/table.ts";

/** The bets of both forms of the game. */
export const EVERY_BET: Layout = new Map([...layoutOf(USUAL_RULES), ...layoutOf({ ...USUAL_RULES, crapless: true })]);

/** In a rule's list, each of these stands for its bet on every number. */
export const GROUPS: readonly Family[] = ["come-odds", "dont-come-odds", "place", "buy", "lay", "lose", "hard", "big"];

/** The bets that a list names, as far as this layout has them. */
export function betsNamed(layout: Layout, names: readonly string[]): [BetId, Bet][] {
  const named = names.flatMap((name): [BetId, Bet][] => {
    const bet = layout.get(name);
    if (bet) return [[name, bet]];
    return GROUPS.some((group) => group === name) ? [...layout].filter(([, { family }]) => family === name) : [];
  });
  return [...new Map(named)];
}

/** A come bet's result on its number is also a result of `come`, or no ladder could follow it. */
export const originOf = (id: BetId, { family }: Bet): BetId =>
  family === "come" || family === "dont-come" ? family : id;

/** The bet that this one began as or stands behind, or else itself. */
export function lineOf(id: BetId, bet: Bet): BetId {
  const flat = bet.behind?.flat ?? id;
  return originOf(flat, EVERY_BET.get(flat) ?? bet);
}
