import { isRefusal, type Refusal, refuse, refuseBet } from "../../refusal.ts";
import { type BetLimits, refuseOutside } from "../../table/choices.ts";
import { LARGEST_BET } from "../../table/limits.ts";
import type { Event, Slip } from "../../table/log.ts";
import type { BetId, Player } from "../../table/table.ts";
import { type Bet, EVEN, MINIMUM_FAMILIES } from "./kinds.ts";
import { layoutOf } from "./layout.ts";
import { betsOf, commissionOn, oddsOnOffer, outlay, winnings } from "./settle.ts";
import type { CasinoTable, Situation } from "./state.ts";

type Amounts = Player["bets"];

/** Judges a slip by the layout that would result. It is taken whole or not at all. */
export function judgeSlip(table: CasinoTable, player: Player, slip: Slip): Event[] | Refusal {
  const { rules, play } = table;
  const amounts = { ...player.bets, ...slip.bets };
  const events: Event[] = [];
  let total = 0;
  for (const id of Object.keys(slip.bets ?? {}).sort()) {
    const [was, amount] = [player.bets[id] ?? 0, amounts[id] ?? 0];
    if (amount === was) continue;
    const bet = layoutOf(rules).get(id);
    if (!bet) return refuseBet("notHere", id);
    const refusal = refuseAmount(table, id, bet, was, amount);
    if (refusal) return refusal;
    const cost = outlay(rules, bet, play, amount) - outlay(rules, bet, play, was);
    events.push({ type: "bet", player: player.id, bet: id, amount, cost });
    total += cost;
  }
  const refusal = refuseOdds(table, amounts);
  if (refusal) return refusal;
  if (total > player.chips) return refuse("shortRack", { cost: total, chips: player.chips });

  for (const id of Object.keys(slip.working ?? {}).sort()) {
    const working = slip.working?.[id] ?? null;
    if (working !== null && !amounts[id]) return refuseBet("nothingToCall", id);
    if (working !== null && layoutOf(rules).get(id)?.worksOnComeOut === undefined) return refuseBet("notCallable", id);
    const changed = amounts[id] && working !== (player.working[id] ?? null);
    if (changed) events.push({ type: "working", player: player.id, bet: id, working });
  }
  const { ready = player.ready } = slip;
  return ready === player.ready ? events : [...events, { type: "ready", player: player.id, ready }];
}

/** Whether the table would take this slip. */
export const isAllowed = (table: CasinoTable, player: Player, slip: Slip): boolean =>
  !isRefusal(judgeSlip(table, player, slip));

/** The table's limits as they hold for one bet. Odds have a limit of their own, and the centre takes any chip. */
export function limitsOn({ min = 1, max = LARGEST_BET }: BetLimits, bet: Bet): Required<BetLimits> {
  return {
    min: MINIMUM_FAMILIES.some((family) => family === bet.family) ? min : 1,
    max: bet.behind ? LARGEST_BET : max,
  };
}

function refuseAmount(
  { rules, play: situation }: CasinoTable,
  id: BetId,
  bet: Bet,
  was: number,
  amount: number,
): Refusal | undefined {
  const closed = (amount > was ? bet.raise : bet.lower)?.(situation);
  if (closed) return refuseBet(closed, id);
  if (amount === 0) return;
  const outside = refuseOutside(limitsOn(rules, bet), amount);
  if (outside) return outside;
  if (bet.shares && amount % bet.shares !== 0) return refuseBet("multiples", id, { shares: bet.shares });
  const least = leastAmount(bet, situation);
  return amount < least ? refuseBet("tooSmall", id, { amount, least }) : undefined;
}

/** The smallest stake that can win a whole chip after commission. */
export function leastAmount(bet: Bet, situation: Situation): number {
  const odds = oddsOnOffer(bet, situation).at(-1) ?? EVEN;
  let amount = 1;
  while (winnings(amount, odds) - commissionOn(bet, situation, amount) < 1) amount++;
  return amount;
}

/** The most that these odds may be, given the other amounts. */
export function oddsLimit(bet: Bet, situation: Situation, amounts: Amounts): number {
  const number = bet.number ?? situation.point;
  return bet.behind && number !== null ? winnings(amounts[bet.behind.flat] ?? 0, bet.behind.limit(number)) : 0;
}

function refuseOdds({ rules, play }: CasinoTable, amounts: Amounts): Refusal | undefined {
  for (const [id, bet, amount] of betsOf(rules, { bets: amounts })) {
    if (!bet.behind || amount === 0) continue;
    const flat = amounts[bet.behind.flat];
    if (!flat) return refuseBet("needsFlat", id);
    const limit = oddsLimit(bet, play, amounts);
    if (amount > limit) return refuseBet("oddsLimit", id, { number: bet.number ?? play.point ?? "", limit, flat });
  }
}

/** The slip that takes down every bet that may come down. */
export function clearingSlip({ rules, play }: CasinoTable, player: Player): Record<BetId, number> {
  const free = betsOf(rules, player).filter(([, bet]) => !bet.lower?.(play));
  return Object.fromEntries(free.map(([id]) => [id, 0]));
}
