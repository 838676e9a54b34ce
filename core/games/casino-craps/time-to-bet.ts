import type { Refusal } from "../../refusal.ts";
import { refuse } from "../../refusal.ts";
import { readingUntil } from "../../table/clock.ts";
import { follows } from "../../table/editions.ts";
import { type Player, type PlayerId, present, withNobodyReady, withPlay } from "../../table/table.ts";
import type { CasinoTable } from "./state.ts";

const BETWEEN_THROWS_MS = 8000;

const besideShooter = (table: CasinoTable): Player[] => present(table).filter(({ id }) => id !== table.play.shooter);

const hasBets = (player: Player): boolean => Object.keys(player.bets).length > 0;

/** The seconds that everyone has before this throw, bets down or not. Only a come-out can have any. */
const secondsForAll = ({ rules, play }: CasinoTable): number | undefined =>
  play.point === null ? rules.timeToBet : undefined;

/** Those with a say in this throw, the shooter apart, who are not yet ready. Only a clock holds the dice for them. */
export function stillBetting(table: CasinoTable): Player[] {
  const isInGame = (player: Player): boolean => hasBets(player) || !!table.play.settled?.includes(player.id);
  return besideShooter(table).filter((player) => !player.ready && (secondsForAll(table) || isInGame(player)));
}

/** When this player's time to bet runs out. Under `timeToBet` it starts once they have come, and have read any podium. */
export function bettingEnds(table: CasinoTable, { id }: Player): number {
  const thrown = table.lastThrow?.time ?? -Infinity;
  if (!table.rules.timeToBet) return thrown + BETWEEN_THROWS_MS;
  const start = Math.max(thrown, table.play.arrived?.[id] ?? -Infinity, readingUntil(table));
  const seconds = secondsForAll(table);
  return start + (seconds ? seconds * 1000 : BETWEEN_THROWS_MS);
}

/** The time before which the shooter must hold the dice. 0 when there is none. */
export function betsOpenUntil(table: CasinoTable): number {
  return table.clock > 0 ? Math.max(0, ...stillBetting(table).map((player) => bettingEnds(table, player))) : 0;
}

export function refuseHaste(table: CasinoTable, kind: "roll" | "turn", now: number): Refusal | undefined {
  if (kind === "turn" && besideShooter(table).some(hasBets)) return refuse("oneAtATime");
  const left = betsOpenUntil(table) - now;
  return left > 0 ? refuse("timeToBet", { seconds: Math.ceil(left / 1000) }) : undefined;
}

/** A throw starts everyone's time to bet afresh. */
export function withBetsReopened(table: CasinoTable): CasinoTable {
  const afresh = { settled: [], ...(table.play.arrived && { arrived: {} }) };
  return withNobodyReady(follows(table, "timeToBetAgain") ? withPlay(table, afresh) : table);
}

/** Only the first arrival counts, so that nobody can hold the dice by leaving and coming back. */
export function withArrival(table: CasinoTable, player: PlayerId): CasinoTable {
  return table.rules.timeToBet ? withPlay(table, { arrived: { [player]: table.time, ...table.play.arrived } }) : table;
}

export function withBetSettled(table: CasinoTable, player: PlayerId): CasinoTable {
  const { settled } = table.play;
  return settled && !settled.includes(player) ? withPlay(table, { settled: [...settled, player] }) : table;
}
