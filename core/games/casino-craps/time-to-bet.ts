import { type Refusal, refuse } from "../../refusal.ts";
import { readingUntil } from "../../table/clock.ts";
import { follows } from "../../table/editions.ts";
import type { Event } from "../../table/log.ts";
import { type Player, present, withNobodyReady, withPlay } from "../../table/table.ts";
import type { CasinoTable } from "./state.ts";

const BETWEEN_THROWS_MS = 8000;

const besideShooter = (table: CasinoTable): Player[] => present(table).filter(({ id }) => id !== table.play.shooter);

const hasBets = (player: Player): boolean => Object.keys(player.bets).length > 0;

/** Whether a player has a say in the next throw. */
function hasTimeToBet({ rules, play }: CasinoTable, player: Player): boolean {
  if (rules.timeToBet && play.point === null) return true;
  if (play.sittingOut) return !play.sittingOut.includes(player.id);
  return hasBets(player) || !!play.settled?.includes(player.id);
}

/** Those with a say in this throw, the shooter apart, who are not yet ready. Only a clock holds the dice for them. */
export const stillBetting = (table: CasinoTable): Player[] =>
  besideShooter(table).filter((player) => !player.ready && hasTimeToBet(table, player));

/** When this player's time to bet runs out. Under `timeToBet` it starts once they have come, and have read any podium. */
function bettingEnds(table: CasinoTable, { id }: Player): number {
  const { rules, play, lastThrow } = table;
  const thrown = lastThrow?.time ?? -Infinity;
  if (!rules.timeToBet) return thrown + BETWEEN_THROWS_MS;
  const start = Math.max(thrown, play.arrived?.[id] ?? -Infinity, readingUntil(table));
  return start + (play.point === null ? rules.timeToBet * 1000 : BETWEEN_THROWS_MS);
}

/** When the dice stop being held for this player, if they are held for them at all. */
export const heldUntil = (table: CasinoTable, player: Player): number | undefined =>
  table.clock > 0 && stillBetting(table).includes(player) ? bettingEnds(table, player) : undefined;

/** The time before which the shooter must hold the dice. 0 when there is none. */
export function betsOpenUntil(table: CasinoTable): number {
  return table.clock > 0 ? Math.max(0, ...stillBetting(table).map((player) => bettingEnds(table, player))) : 0;
}

export function refuseHaste(table: CasinoTable, kind: "roll" | "turn", now: number): Refusal | undefined {
  if (kind === "turn" && besideShooter(table).some(hasBets)) return refuse("oneAtATime");
  const left = betsOpenUntil(table) - now;
  return left > 0 ? refuse("timeToBet", { seconds: Math.ceil(left / 1000) }) : undefined;
}

/** Keeps track of who has a say in the next throw, and since when. */
export function applyToBettingTime(table: CasinoTable, event: Event): CasinoTable {
  const { sittingOut, settled, arrived } = table.play;
  switch (event.type) {
    case "throw":
      return withBetsReopened(table);
    case "bet":
      return sittingOut ? withPlay(table, { sittingOut: sittingOut.filter((id) => id !== event.player) }) : table;
    case "result":
      return settled ? withPlay(table, { settled: [...new Set([...settled, event.player])] }) : table;
    case "joined":
    case "returned":
    case "back":
      // Only the first arrival counts, so that nobody can hold the dice by leaving and coming back.
      return table.rules.timeToBet ? withPlay(table, { arrived: { [event.player]: table.time, ...arrived } }) : table;
    default:
      return table;
  }
}

/** A throw starts everyone's time to bet afresh. Whoever let the last one pass with no bet down is now sitting out. */
function withBetsReopened(table: CasinoTable): CasinoTable {
  const idle = present(table).filter((player) => !hasBets(player));
  const afresh = {
    settled: [],
    ...(table.play.arrived && { arrived: {} }),
    ...(table.rules.timeToBet && follows(table, "timeToBetForAll") && { sittingOut: idle.map(({ id }) => id) }),
  };
  return withNobodyReady(follows(table, "timeToBetAgain") ? withPlay(table, afresh) : table);
}
