import { type BowlTable, isBroke, leastStake } from "../../games/chinchirorin/round.ts";
import { type Player, playerOf, worth } from "../../table/table.ts";

/** A bout has these two seats, in this order. */
export const YOU = "p1";
export const RIVAL = "p2";

export type Side = typeof YOU | typeof RIVAL;

export function seatOf(table: BowlTable, side: Side): Player {
  const player = playerOf(table, side);
  if (!player) throw new Error(`This bout has no seat ${side}`);
  return player;
}

/** A side's chips, as they are shown. A multiplied loss can leave a debt, but a bout never costs more than a purse. */
export const purseOf = (table: BowlTable, side: Side): number =>
  Math.min(Math.max(worth(seatOf(table, side)), 0), 2 * table.chips);

export type Outcome = "won" | "lost";

/** A bout ends when one side cannot meet the minimum. The other then takes what is left. */
export function outcomeOf(table: BowlTable): Outcome | undefined {
  if (isBroke(table, seatOf(table, RIVAL))) return "won";
  return isBroke(table, seatOf(table, YOU)) ? "lost" : undefined;
}

/** The rounds until the minimum doubles, this one included. Undefined once the minimum has reached the maximum. */
export function roundsToRise(table: BowlTable): number | undefined {
  const { rise = 1, max } = table.rules;
  return leastStake(table) === max ? undefined : rise - (table.rounds % rise);
}
