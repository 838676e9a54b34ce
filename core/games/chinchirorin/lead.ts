import { raceOf } from "../../table/match.ts";
import type { Player } from "../../table/table.ts";
import { chinchirorin } from "./index.ts";
import { type BowlTable, bankerOf, limitsOf, setOf, stakeOf } from "./round.ts";
import { mayStake } from "./stakes.ts";

/**
 * The least stake that would put a trailing player alone in the lead, if it won even money and no other stake were
 * settled. Undefined if the table would not take such a stake from them now.
 */
export function stakeToLead(table: BowlTable, player: Player): number | undefined {
  const { score, rivals } = raceOf(chinchirorin, table, player.id);
  if (setOf(table).pot || !mayStake(table, player) || !rivals.some((rival) => rival.score > score)) return;
  const { min, max } = limitsOf(table);
  // What is won from the banker closes the gap to the banker from both ends.
  const gaps = rivals.map((rival) => (rival.score - score) / (rival.player.id === bankerOf(table) ? 2 : 1));
  const stake = Math.max(min, Math.floor(Math.max(...gaps)) + 1);
  return stake <= Math.min(max, player.chips + stakeOf(player)) ? stake : undefined;
}
