// The library's answers about one throw, for a program that has dice but no table.

import { readRules, setUnder } from "./games/chinchirorin/rules.ts";
import { type Hand, handOf, rankOf, type SetName } from "./games/chinchirorin/sets.ts";
import { verdictOf } from "./games/craps/line.ts";
import { areFaces, type Faces, totalOf } from "./maths/dice.ts";
import { isRefusal } from "./refusal.ts";
import { CHIPS } from "./table/limits.ts";
import type { Rules } from "./table/table.ts";
import { worded } from "./words/worded.ts";

export interface ScoredHand {
  readonly hand: Hand;
  /** The lower rank wins, and equal ranks tie. Null where the rule set has the dice thrown again until they score. */
  readonly rank: number | null;
  /** Whether the hand wins or loses at once, whatever the other side throws. */
  readonly outright: "win" | "lose" | null;
  /** The multiples of the stake that the hand wins and loses. */
  readonly wins: number;
  readonly loses: number;
}

export interface CrapsThrow {
  readonly total: number;
  /** For the shooter and the Pass Line. Null while the game goes on. */
  readonly outcome: "win" | "lose" | null;
  /** The point after the throw. */
  readonly point: number | null;
}

function checkFaces(dice: Faces, count: number): void {
  if (!areFaces(dice, count)) throw new TypeError(`The dice must be a list of ${count} faces from 1 to 6.`);
}

/** What three dice make at chinchirorin, under a rule set's name or a table's `rules`. */
export function chinchirorinHand(dice: Faces, rules: SetName | Rules = {}): ScoredHand {
  checkFaces(dice, 3);
  const read = readRules(typeof rules === "string" ? { set: rules } : rules, CHIPS.most);
  if (isRefusal(read)) throw new TypeError(worded(read).message);
  const [set, hand] = [setUnder(read), handOf(dice)];
  const rank = rankOf(set, hand);
  const { outright = null, wins = 1, loses = 1 } = set.ladder[rank] ?? {};
  return { hand, rank: rank < 0 ? null : rank, outright, wins, loses };
}

/** What two dice do at craps, to a point or, with none, on the come-out. */
export function crapsThrow(dice: Faces, point: number | null = null): CrapsThrow {
  checkFaces(dice, 2);
  if (![null, 4, 5, 6, 8, 9, 10].includes(point)) throw new TypeError("The point must be 4, 5, 6, 8, 9, 10 or null.");
  const total = totalOf(dice);
  const verdict = verdictOf(point, total);
  if (verdict === "point") return { total, outcome: null, point: total };
  return { total, outcome: verdict, point: verdict ? null : point };
}
