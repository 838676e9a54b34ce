import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refuse.ts";
import type { Dealer } from "../../table/game.ts";
import type { Slip } from "../../table/log.ts";
import type { Player } from "../../table/table.ts";
import {
  type BowlRules,
  type BowlTable,
  bankerOf,
  leastStake,
  type Round,
  STAKE,
  setOf,
  stakeOf,
  stakers,
} from "./round.ts";

export type BowlDealer = Dealer<BowlRules, Round>;

function refuseAnyStake(table: BowlTable, player: Player): Refusal | undefined {
  if (table.play.queue) return refuse("betsClosed");
  return bankerOf(table) === player.id ? refuse("bankerStakes") : undefined;
}

export function mayStake(table: BowlTable, player: Player): boolean {
  return !refuseAnyStake(table, player) && player.chips + stakeOf(player) >= leastStake(table);
}

export function stake(dealer: BowlDealer, player: Player, slip: Slip): Refusal | undefined {
  const { table } = dealer;
  if (typeof slip.working?.[STAKE] === "boolean") return refuse("stakeAlwaysWorks");
  const asked = slip.bets?.[STAKE];
  const amount = asked ?? stakeOf(player);
  const cost = amount - stakeOf(player);
  const closed = refuseAnyStake(table, player);
  // Asking again for what is already so is never wrong: it may be a resend.
  if (closed) return cost === 0 ? undefined : closed;

  const { ante } = table.rules;
  if (setOf(table).pot && amount > 0 && amount !== ante) return refuse("notTheAnte", { ante });
  if (cost > 0 && cost > player.chips) return refuse("shortRack", { cost, chips: player.chips });

  const banker = bankerOf(table);
  if (cost > 0 && banker !== null && stakers(table).length === 0) dealer.emit({ type: "banker", banker });
  if (cost !== 0) dealer.emit({ type: "bet", player: player.id, bet: STAKE, amount, cost });
  const ready = amount > 0 || (slip.ready ?? (asked !== undefined || player.ready));
  if (ready !== player.ready) dealer.emit({ type: "ready", player: player.id, ready });
}

/** Once the bets are closed this is refused, and the stake is played out. */
export function returnStake(dealer: BowlDealer, player: Player): void {
  stake(dealer, player, { bets: { [STAKE]: 0 }, ready: false });
}
