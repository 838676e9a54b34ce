import type { Game, Turn } from "../../table/game.ts";
import { pointOf } from "./hands.ts";
import { applyToRound, type BowlTable, bankerOf, NO_ROUND, type Round, STAKE, throwerOf } from "./round.ts";
import { type BowlRules, HOUSE_RULES, readRules } from "./rules.ts";
import { SETS } from "./sets.ts";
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
