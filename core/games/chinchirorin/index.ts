import type { Game, Turn } from "../../table/game.ts";
import { raceOf } from "../../table/standings.ts";
import type { Player } from "../../table/table.ts";
import {
  applyToRound,
  type BowlTable,
  bankerOf,
  limitsOf,
  NO_ROUND,
  type Round,
  STAKE,
  setOf,
  stakeOf,
  throwerOf,
} from "./round.ts";
import { type BowlRules, HOUSE_RULES, readRules } from "./rules.ts";
import { pointOf, SETS } from "./sets.ts";
import { mayStake, returnStake, stake } from "./stakes.ts";
import { throwIntoBowl } from "./throws.ts";
import { awaited, carryOn, refuseThrow, timeOut } from "./waiting.ts";

function turn(table: BowlTable): Turn {
  const banker = bankerOf(table);
  const thrower = throwerOf(table);
  if (!table.play.queue) return { stage: "betting", thrower, point: null, banker };
  const hand = banker === null ? undefined : table.play.hands[banker];
  return { stage: thrower === banker ? "banker" : "players", thrower, point: hand ? pointOf(hand) : null, banker };
}

export const chinchirorin: Game<BowlRules, Round> = {
  title: "Chinchirorin",
  diceCount: 3,
  usesChips: true,
  seatsComputers: true,
  laterRules: [...[...HOUSE_RULES, "firstBanker"].map((rule) => ({ rule, since: 3 })), { rule: "stakes", since: 4 }],
  start: NO_ROUND,
  rules: readRules,
  apply: applyToRound,
  turn,
  awaited,
  lastRound: ({ play }) => play.schedule?.last,
  knowsBet: (_, bet) => bet === STAKE,
  allowsDieOut: ({ set }) => SETS[set].tries !== null,
  mayBet: mayStake,
  refuseThrow,
  bet: stake,
  roll: throwIntoBowl,
  returnBets: returnStake,
  timeOut,
  carryOn,
};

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
