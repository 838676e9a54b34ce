// The amounts that a tap on the felt asks for. The rules in betting.ts judge them.

import type { Slip } from "../../table/log.ts";
import type { BetId, Player } from "../../table/table.ts";
import { leastAmount, limitsOn, oddsLimit } from "./betting.ts";
import { type Bet, EVEN } from "./kinds.ts";
import { layoutOf } from "./layout.ts";
import { betsOf, COMMISSION_ONE_IN, oddsOnOffer, outlay } from "./settle.ts";
import type { CasinoTable, Situation } from "./state.ts";

export type Amounts = Readonly<Record<BetId, number>>;

/** The step in which a bet pays whole chips. */
export const payingStep = (bet: Bet, situation: Situation): number => (oddsOnOffer(bet, situation)[0] ?? EVEN)[1];

/** The step in which a bet pays whole chips, and its commission needs no rounding either. */
function stepOf(bet: Bet, situation: Situation): number {
  const [won, staked] = oddsOnOffer(bet, situation)[0] ?? EVEN;
  if (!bet.commission) return staked;
  return bet.commission === "stake" ? COMMISSION_ONE_IN : (COMMISSION_ONE_IN * staked) / won;
}

/** The nearest amount above `floor` that loses nothing to rounding. */
export function snapped(bet: Bet, situation: Situation, wanted: number, floor = 0): number {
  const step = stepOf(bet, situation);
  const steps = Math.max(Math.round(wanted / step), Math.floor(floor / step) + 1);
  return Math.max(steps * step, leastAmount(bet, situation));
}

/**
 * A raise to about `wanted` that loses nothing to rounding, within the table's limits, the odds limit and the rack.
 * Where no such amount fits, a first bet is the bare minimum, and any other goes over, so that the refusal says why.
 */
export function raiseTo({ rules, play }: CasinoTable, player: Player, id: BetId, wanted: number): number {
  const bet = layoutOf(rules).get(id);
  if (!bet) return wanted;
  const was = player.bets[id] ?? 0;
  const { min, max } = limitsOn(rules, bet);
  const floor = Math.max(was, min - 1);
  const amount = snapped(bet, play, wanted, floor);

  const step = stepOf(bet, play);
  const limit = bet.behind ? oddsLimit(bet, play, player.bets) : max;
  const purse = player.chips + outlay(rules, bet, play, was);
  const most = step * Math.floor(Math.min(limit / step, purse / outlay(rules, bet, play, step)));
  if (most > floor) return Math.min(amount, most);
  return was === 0 && min > 1 ? min : amount;
}

/** A first chip makes up the table's minimum. */
export const raiseByChip = (table: CasinoTable, player: Player, id: BetId, chip: number): Amounts => ({
  [id]: raiseTo(table, player, id, (player.bets[id] ?? 0) + chip),
});

/** The flat bet of these odds, or the odds behind this flat bet. */
export function partnerOf({ rules }: CasinoTable, id: BetId): BetId | undefined {
  const layout = layoutOf(rules);
  return layout.get(id)?.behind?.flat ?? [...layout].find(([, bet]) => bet.behind?.flat === id)?.[0];
}

/** A flat bet takes its odds down with it. */
export function withoutBet(table: CasinoTable, id: BetId): Amounts {
  const odds = layoutOf(table.rules).get(id)?.behind ? undefined : partnerOf(table, id);
  return { [id]: 0, ...(odds && { [odds]: 0 }) };
}

/** The player as they would be if the table took this slip. */
export function assuming({ rules, play }: CasinoTable, player: Player, slip: Slip): Player {
  const laid = (bets: Amounts): number =>
    betsOf(rules, { bets }).reduce((sum, [, bet, stake]) => sum + outlay(rules, bet, play, stake), 0);
  const bets = Object.fromEntries(Object.entries({ ...player.bets, ...slip.bets }).filter(([, amount]) => amount > 0));
  const calls = Object.entries({ ...player.working, ...slip.working });
  const working = Object.fromEntries(calls.flatMap(([id, call]) => (call !== null && bets[id] ? [[id, call]] : [])));
  return { ...player, bets, working, chips: player.chips + laid(player.bets) - laid(bets) };
}
