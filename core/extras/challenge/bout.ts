// A bout against one rival: where it stands, and what the rival has to say about it.
import { type BowlTable, isBroke, leastStake } from "../../games/chinchirorin/round.ts";
import type { Beat } from "../../table/beats.ts";
import { eventsOf } from "../../table/log.ts";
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

/** What a rival can have something to say about, from their own side of the bowl. */
export type Occasion =
  "greets" | "wins" | "loses" | "winsBig" | "losesBig" | "ties" | "cornered" | "rise" | "beaten" | "triumphs";

export type Mood = "calm" | "pleased" | "worried" | "beaten";

export const MOODS: Readonly<Record<Occasion, Mood>> = {
  greets: "calm",
  wins: "pleased",
  loses: "worried",
  winsBig: "pleased",
  losesBig: "worried",
  ties: "calm",
  cornered: "worried",
  rise: "calm",
  beaten: "beaten",
  triumphs: "pleased",
};

export interface Remark {
  readonly occasion: Occasion;
  /** How often the occasion has come before, so that the lines for it take turns. */
  readonly turn: number;
}

/** A round is big when it moves this share of a purse, and a rival with no more than this share is cornered. */
const MUCH = 0.3;

function occasionOf({ before, after }: Beat<BowlTable>): Occasion {
  const outcome = outcomeOf(after);
  if (outcome) return outcome === "won" ? "beaten" : "triumphs";
  if (leastStake(after) > leastStake(before)) return "rise";
  const [had, has, much] = [purseOf(before, RIVAL), purseOf(after, RIVAL), after.chips * MUCH];
  if (has === had) return "ties";
  if (has > had) return has - had >= much ? "winsBig" : "wins";
  if (has <= much) return "cornered";
  return had - has >= much ? "losesBig" : "loses";
}

/** What the rival makes of the last round among these beats. */
export function remarkOn(beats: readonly Beat<BowlTable>[]): Remark {
  const occasions = beats.filter(({ events }) => eventsOf(events, "round-over").length > 0).map(occasionOf);
  const occasion = occasions.pop() ?? "greets";
  return { occasion, turn: occasions.filter((each) => each === occasion).length };
}
