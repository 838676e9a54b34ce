import { type Faces, totalOf } from "../../maths/dice.ts";
import { isRefusal, type Refusal } from "../../refusal.ts";
import { takenDown } from "../../table/apply.ts";
import { choose, LIMIT_CHECKS, within } from "../../table/choices.ts";
import type { Dealer, Game } from "../../table/game.ts";
import { CLOCK } from "../../table/limits.ts";
import type { Event, Slip } from "../../table/log.ts";
import { type Player, withPlay, withPlayer } from "../../table/table.ts";
import { applyToLine, LINE_GAME, moveLine, passDice, shooterOf } from "../craps/line.ts";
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
  USUAL_RULES,
} from "./state.ts";
import { applyToBettingTime, betsOpenUntil, refuseHaste } from "./time-to-bet.ts";

type CasinoEvent = Travel | { readonly type: "marks"; readonly marks: Marks };

declare module "../../table/log.ts" {
  interface GameEvents {
    casino: CasinoEvent;
  }
}

type CasinoDealer = Dealer<CasinoRules, CasinoPlay>;

/** A bet that either form of the game offers is known, even where this table's rules lack it. */
const FORMS = CASINO_CHOICES.crapless.map((crapless) => ({ ...USUAL_RULES, crapless }));

function apply(table: CasinoTable, event: Event): CasinoTable {
  switch (event.type) {
    case "marks":
      return withPlay<CasinoRules, CasinoPlay>(table, event.marks);
    case "travel":
      return withPlayer(table, event.player, (player) => ({
        bets: { ...takenDown(player, event.from).bets, [event.to]: player.bets[event.from] ?? 0 },
      }));
    default:
      return applyToLine(applyToBettingTime(table, event), event);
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
  ...LINE_GAME,
  title: "Casino craps",
  usesChips: true,
  laterRules: [
    { rule: "odds", values: [3, 20], since: 3 },
    { rule: "timeToBet", since: 3 },
  ],
  start: { ...LINE_GAME.start, ...NEW_HAND },
  rules: (asked) => choose(asked, CASINO_CHOICES, { ...LIMIT_CHECKS, timeToBet: within(CLOCK) }),
  apply,
  awaited(table) {
    const shooter = LINE_GAME.awaited(table);
    return shooter && { ...shooter, notBefore: betsOpenUntil(table) };
  },
  knowsBet: (_, id) => FORMS.some((form) => layoutOf(form).has(id)),
  mayBet: () => true,
  refuseThrow: (table, player, kind, now) => refuseHaste(table, kind, now) ?? LINE_GAME.refuseThrow(table, player),
  bet,
  roll,
  returnBets(dealer, player) {
    bet(dealer, player, { bets: clearingSlip(dealer.table, player) });
  },
};
