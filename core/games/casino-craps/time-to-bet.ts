import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refuse.ts";
import { follows } from "../../table/editions.ts";
import { type Player, type PlayerId, present, withNobodyReady, withPlay } from "../../table/table.ts";
import type { CasinoTable } from "./state.ts";

const TIME_TO_BET_MS = 8000;

const besideShooter = (table: CasinoTable): Player[] => present(table).filter(({ id }) => id !== table.play.shooter);

const hasBets = (player: Player): boolean => Object.keys(player.bets).length > 0;

/** Those in the game, the shooter apart, who have not said that they are ready. Only a clock holds the dice for them. */
export function stillBetting(table: CasinoTable): Player[] {
  const isInGame = (player: Player): boolean => hasBets(player) || !!table.play.settled?.includes(player.id);
  return besideShooter(table).filter((player) => !player.ready && isInGame(player));
}

/** The time before which the shooter must hold the dice. 0 when there is none. */
export function betsOpenUntil(table: CasinoTable): number {
  const isHeld = table.clock > 0 && stillBetting(table).length > 0;
  return isHeld && table.lastThrow ? table.lastThrow.time + TIME_TO_BET_MS : 0;
}

export function refuseHaste(table: CasinoTable, kind: "roll" | "turn", now: number): Refusal | undefined {
  if (kind === "turn" && besideShooter(table).some(hasBets)) return refuse("oneAtATime");
  const left = betsOpenUntil(table) - now;
  return left > 0 ? refuse("timeToBet", { seconds: Math.ceil(left / 1000) }) : undefined;
}

/** A throw starts everyone's time to bet afresh. */
export function withBetsReopened(table: CasinoTable): CasinoTable {
  return withNobodyReady(follows(table, "timeToBetAgain") ? withPlay(table, { settled: [] }) : table);
}

export function withBetSettled(table: CasinoTable, player: PlayerId): CasinoTable {
  const { settled } = table.play;
  return settled && !settled.includes(player) ? withPlay(table, { settled: [...settled, player] }) : table;
}
