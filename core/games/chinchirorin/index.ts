import { isRefusal, type Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refuse.ts";
import { choose } from "../../table/choices.ts";
import type { Game, Turn } from "../../table/game.ts";
import type { Rules } from "../../table/table.ts";
import { pointOf } from "./hands.ts";
import {
  applyToRound,
  type BowlRules,
  type BowlTable,
  bankerOf,
  NO_ROUND,
  type Round,
  STAKE,
  throwerOf,
} from "./round.ts";
import { SET_NAMES, SETS } from "./sets.ts";
import { mayStake, returnStake, stake } from "./stakes.ts";
import { throwIntoBowl } from "./throws.ts";
import { awaited, refuseThrow, throwForAbsent, timeOut } from "./waiting.ts";

export const BOWL_CHOICES = { set: SET_NAMES, bank: ["house", "rotating"] } as const;
export const USUAL_ANTE = 10;

function rules(asked: Rules, chips: number): BowlRules | Refusal {
  const chosen = choose(BOWL_CHOICES, asked, ["ante"]);
  if (isRefusal(chosen)) return chosen;
  const { ante = Math.min(USUAL_ANTE, chips) } = asked;
  if (typeof ante !== "number" || !Number.isInteger(ante) || ante < 1 || ante > chips) {
    return refuse("badAnte", { chips });
  }
  return { ...chosen, ante };
}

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
  choices: BOWL_CHOICES,
  start: NO_ROUND,
  rules,
  apply: applyToRound,
  turn,
  awaited,
  knowsBet: (bet) => bet === STAKE,
  allowsDieOut: ({ set }) => SETS[set].tries !== null,
  mayBet: mayStake,
  refuseThrow,
  bet: stake,
  roll: throwIntoBowl,
  returnBets: returnStake,
  timeOut,
  carryOn: throwForAbsent,
};
