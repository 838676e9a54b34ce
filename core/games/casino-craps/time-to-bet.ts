import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refuse.ts";
import { type Player, present } from "../../table/table.ts";
import type { CasinoTable } from "./state.ts";

const TIME_TO_BET_MS = 8000;

function otherBettors(table: CasinoTable): Player[] {
  return present(table).filter((player) => player.id !== table.play.shooter && Object.keys(player.bets).length > 0);
}

/** The time before which the shooter must hold the dice. 0 when there is none. */
export function betsOpenUntil(table: CasinoTable): number {
  const awaited = otherBettors(table).some((player) => !player.ready);
  return awaited && table.clock > 0 && table.lastThrow ? table.lastThrow.time + TIME_TO_BET_MS : 0;
}

export function refuseHaste(table: CasinoTable, kind: "roll" | "turn", now: number): Refusal | undefined {
  if (kind === "turn" && otherBettors(table).length > 0) return refuse("oneAtATime");
  const left = betsOpenUntil(table) - now;
  return left > 0 ? refuse("timeToBet", { seconds: Math.ceil(left / 1000) }) : undefined;
}
