import { areFaces } from "../maths/dice.ts";
import { isWhole } from "../maths/whole.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { answerClaim } from "./claims.ts";
import { follows } from "./editions.ts";
import type { Dealer, Game } from "./game.ts";
import { ENTRIES_IN_A_LIFE, LARGEST_BET } from "./limits.ts";
import type { Event, Move, Slip } from "./log.ts";
import { isSamePerson } from "./name.ts";
import { comeBack, isOwner, refuseComputers, remove, rename, seatComputer } from "./seats.ts";
import { isFinished, type Player, type PlayerId, playerOf, type Table, TEMPERS, tookPart, worth } from "./table.ts";

export const MOVES = ["bet", "roll", "turn", "rebuy"] as const;

export function makeMove(game: Game, dealer: Dealer, by: PlayerId, move: Move): Refusal | undefined {
  const player = playerOf(dealer.table, by);
  if (!player || player.computer) return refuse("noPlayer");
  const refusal = refuseForm(game, dealer.table, move) ?? refusePlayer(dealer.table, player, move);
  if (refusal) return refusal;
  if (move.throws !== undefined && move.throws !== dealer.table.throws) return refuse("stale");
  // A player who was away comes back only after the move, so that the move is judged against the table as the player saw it.
  return carryOut(game, dealer, player, move) ?? comeBack(dealer, by);
}

/** What this player may do now. */
export function movesOpenTo(game: Game, table: Table, player: Player, now: number): (typeof MOVES)[number][] {
  if (player.status === "left" || table.seq >= ENTRIES_IN_A_LIFE || isFinished(table)) return [];
  const open = {
    bet: game.mayBet(table, player),
    roll: !game.refuseThrow(table, player, "roll", now),
    turn: table.dice === "fair" && !game.refuseThrow(table, player, "turn", now),
    rebuy: !refuseRebuy(game, table, player),
  };
  return MOVES.filter((move) => open[move]);
}

function refuseForm(game: Game, table: Table, move: Move): Refusal | undefined {
  const fair = table.dice === "fair";
  if (move.type === "bet") return refuseSlip(game, table, move);
  if (move.type === "computer") return refuseComputers(game, table) ?? refuseTemper(move.temper);
  if (move.type === "undo" && fair) return refuse("fairUndo");
  if (move.type === "turn" && !fair) return refuse("enteredDice");
  if (move.type !== "roll") return;

  const { dice } = move;
  if (fair) return dice === undefined ? undefined : refuse("fairDice");
  if (dice === undefined) return refuse("enteredDice");
  if (dice === "out") return game.allowsDieOut(table.rules) ? undefined : refuse("noDieOut");
  return areFaces(dice, game.diceCount) ? undefined : refuse("badDice", { count: game.diceCount });
}

function refuseTemper(temper: string): Refusal | undefined {
  const isKnown = TEMPERS.some((each) => each === temper);
  return isKnown ? undefined : refuse("badField", { field: "temper", problem: `must be one of ${TEMPERS.join(", ")}` });
}

function refuseSlip(game: Game, table: Table, { bets = {}, working = {} }: Slip): Refusal | undefined {
  const bet = Object.keys({ ...bets, ...working }).find((id) => !game.knowsBet(table, id));
  if (bet !== undefined) return refuse("unknownBet", { bet });
  const whole = Object.values(bets).every((chips) => isWhole(chips, 0, LARGEST_BET));
  return whole ? undefined : refuse("badAmount", { most: LARGEST_BET });
}

function refusePlayer(table: Table, player: Player, move: Move): Refusal | undefined {
  if (move.type === "remove" && move.ban) return isOwner(table, player.id) ? undefined : refuse("ownerOnly");
  const leaving = move.type === "remove" && move.player === player.id;
  if (player.status === "left" && !leaving) return refuse("notSeated");
  if (table.host === player.id || isOwner(table, player.id)) return;
  if (move.type === "undo" && table.undo && table.undo.thrower !== player.id) return refuse("notYourThrow");
  if (move.type === "rematch")
    return mayRematch(table, player) ? undefined : refuse(table.podium ? "playersOnly" : "hostOnly");
  if (move.type === "computer" || move.type === "answer") return refuse("hostOnly");
  if (move.type === "podium" && !mustMoveOn(table)) return refuse("hostOnly");
}

/** At a podium those who played may ask for the rematch, since the host may have gone to bed. So may one who was excused there. */
export function mayRematch(table: Table, player: Player): boolean {
  if (player.status === "left") return false;
  if (table.host === player.id || isOwner(table, player.id) || mustMoveOn(table)) return true;
  const hasPlayed = table.players.some((seat) => isSamePerson(seat, player) && tookPart(seat));
  return (table.podium || !!player.excused) && (hasPlayed || !follows(table, "takingPart"));
}

/** With a full log no clock runs, so an absent host would never be replaced. */
const mustMoveOn = (table: Table): boolean => table.seq >= ENTRIES_IN_A_LIFE && follows(table, "wayOutOfFullLog");

function carryOut(game: Game, dealer: Dealer, player: Player, move: Move): Refusal | undefined {
  switch (move.type) {
    case "bet":
      return game.bet(dealer, player, move);
    case "roll":
    case "turn":
      return throwDice(game, dealer, player, move);
    case "undo":
      return undo(game, dealer);
    case "rebuy":
      return refuseRebuy(game, dealer.table, player) ?? void dealer.emit(rebuyFor(dealer.table, player));
    case "rename":
      return rename(dealer, player, move.name);
    case "remove":
      return remove(game, dealer, player, move);
    case "computer":
      return seatComputer(dealer, move);
    case "answer":
      return answerClaim(game, dealer, move);
    case "podium":
      if (!dealer.table.podium) dealer.emit({ type: "podium" });
      return;
    case "rematch":
      if (dealer.table.room && !dealer.table.podium) dealer.emit({ type: "podium" });
      if (!dealer.table.rematch) dealer.emit({ type: "rematch", table: move.table });
      return;
  }
}

type Throwing = Extract<Move, { type: "roll" | "turn" }>;

function throwDice(game: Game, dealer: Dealer, player: Player, move: Throwing): Refusal | undefined {
  const refusal = game.refuseThrow(dealer.table, player, move.type, dealer.table.time);
  if (refusal) return refusal;
  // Where everyone was away, this puts the dice in the hand of the one who is back.
  comeBack(dealer, player.id);
  game.carryOn(dealer);
  if (move.type === "roll") game.roll(dealer, move.dice);
  else while (!game.roll(dealer));
}

function undo(game: Game, dealer: Dealer): Refusal | undefined {
  if (!dealer.table.undo) return refuse("nothingToUndo");
  dealer.emit({ type: "undone" });
  // The undo has put back the bets of those who left since the throw.
  for (const player of dealer.table.players) if (player.status === "left") game.returnBets(dealer, player);
}

function refuseRebuy(game: Game, { chips }: Table, player: Player): Refusal | undefined {
  if (!game.usesChips) return refuse("noChips");
  return worth(player) < chips ? undefined : refuse("richEnough", { chips });
}

/** As many lots of the starting chips as it takes to be back at that level. */
export function rebuyFor({ chips }: Table, player: Player): Event {
  return { type: "rebuy", player: player.id, chips: Math.ceil((chips - worth(player)) / chips) * chips };
}
