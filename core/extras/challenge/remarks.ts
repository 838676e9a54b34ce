import { type BowlTable, leastStake } from "../../games/chinchirorin/round.ts";
import type { Beat } from "../../table/beats.ts";
import { eventsOf } from "../../table/log.ts";
import { outcomeOf, purseOf, RIVAL } from "./bout.ts";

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
