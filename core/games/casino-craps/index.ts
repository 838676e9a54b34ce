import { type Faces, totalOf } from "../../maths/dice.ts";
import { isRefusal, type Refusal } from "../../refusal.ts";
import { takenDown } from "../../table/apply.ts";
import { LIMIT_RULES, readLimits } from "../../table/bet-limits.ts";
import { choose, readCounts } from "../../table/choices.ts";
import type { Dealer, Game } from "../../table/game.ts";
import { CLOCK } from "../../table/limits.ts";
import type { Event, Slip } from "../../table/log.ts";
import { type Player, type Rules, withPlay, withPlayer } from "../../table/table.ts";
import {
  applyToLine,
  awaitShooter,
  lineTurn,
  moveLine,
  NO_LINE,
  passDice,
  passDiceOfAbsent,
  refuseOtherThanShooter,
  shooterOf,
  timeOutShooter,
} from "../craps/line.ts";
import { clearingSlip, judgeSlip } from "./betting.ts";
import { layoutOf } from "./layout.ts";
import { settle, type Travel } from "./settle.ts";
import {
  CASINO_CHOICES,
  type CasinoPlay,
  type CasinoRules,
  type CasinoTable,
  isSevenOut,
  type Marks,
  marksAfter,
  NEW_HAND,
} from "./state.ts";
import {
  betsOpenUntil,
  refuseHaste,
  withArrival,
  withBetMade,
  withBetSettled,
  withBetsReopened,
} from "./time-to-bet.ts";
import { USUAL_RULES } from "./usual-rules.ts";

type CasinoEvent = Travel | { readonly type: "marks"; readonly marks: Marks };

declare module "../../table/log.ts" {
  interface GameEvents {
    casino: CasinoEvent;
  }
}

type CasinoDealer = Dealer<CasinoRules, CasinoPlay>;

/** A bet that either form of the game offers is known, even where this table's rules lack it. */
const FORMS = CASINO_CHOICES.crapless.map((crapless) => ({ ...USUAL_RULES, crapless }));

function rules(asked: Rules): CasinoRules | Refusal {
  const chosen = choose(CASINO_CHOICES, asked, [...LIMIT_RULES, "timeToBet"]);
  if (isRefusal(chosen)) return chosen;
  const limits = readLimits(asked);
  if (isRefusal(limits)) return limits;
  const time = readCounts({ timeToBet: CLOCK }, asked);
  return isRefusal(time) ? time : { ...chosen, ...limits, ...time };
}

function apply(table: CasinoTable, event: Event): CasinoTable {
  switch (event.type) {
    case "throw":
      return withBetsReopened(table);
    case "bet":
      return withBetMade(table, event.player);
    case "result":
      return withBetSettled(table, event.player);
    case "joined":
    case "returned":
    case "back":
      return withArrival(table, event.player);
    case "marks":
      return withPlay<CasinoRules, CasinoPlay>(table, event.marks);
    case "travel":
      return withPlayer(table, event.player, (player) => ({
        bets: { ...takenDown(player, event.from).bets, [event.to]: player.bets[event.from] ?? 0 },
      }));
    default:
      return applyToLine(table, event);
  }
}

function bet(dealer: CasinoDealer, player: Player, slip: Slip): Refusal | undefined {
  const events = judgeSlip(dealer.table, player, slip);
  if (isRefusal(events)) return events;
  for (const event of events) dealer.emit(event);
}

function roll(dealer: CasinoDealer, entered?: Faces): boolean {
  const { rules, play, players } = dealer.table;
  const dice = dealer.cast(shooterOf(dealer.table), entered);
  const total = totalOf(dice);
  for (const event of players.flatMap((player) => settle(rules, play, player, dice))) dealer.emit(event);
  dealer.emit({ type: "marks", marks: marksAfter(play, total) });
  const decision = moveLine(dealer, total, rules.crapless);
  if (isSevenOut(play.point, total)) passDice(dealer);
  return decision !== null;
}

export const casinoCraps: Game<CasinoRules, CasinoPlay> = {
  title: "Casino craps",
  diceCount: 2,
  usesChips: true,
  seatsComputers: false,
  laterRules: [
    { rule: "odds", values: [3, 20], since: 3 },
    { rule: "timeToBet", since: 3 },
  ],
  start: { ...NO_LINE, ...NEW_HAND },
  rules,
  apply,
  turn: lineTurn,
  awaited(table) {
    const shooter = awaitShooter(table);
    return shooter && { ...shooter, notBefore: betsOpenUntil(table) };
  },
  knowsBet: (_, id) => FORMS.some((form) => layoutOf(form).has(id)),
  allowsDieOut: () => false,
  mayBet: () => true,
  refuseThrow: (table, player, kind, now) => refuseHaste(table, kind, now) ?? refuseOtherThanShooter(table, player),
  bet,
  roll,
  returnBets(dealer, player) {
    bet(dealer, player, { bets: clearingSlip(dealer.table, player) });
  },
  timeOut: timeOutShooter,
  carryOn: passDiceOfAbsent,
};
