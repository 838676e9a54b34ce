// The games that leave a player no choice: every position that each can be in, and the ways in which it opens.

import { everyThrow, type Faces, totalOf } from "../../maths/dice.ts";
import { type Fraction, fraction, minus, ONE, over, plus, times, ZERO } from "../../maths/fraction.ts";
import { chanceInTurn } from "../chinchirorin/chances.ts";
import {
  type Hand,
  handOf,
  type RuleSet,
  rankOf,
  rungOf,
  SETS,
  type SetName,
  stakesWon,
} from "../chinchirorin/sets.ts";
import { TOTALS, verdictOf, waysToRoll } from "../craps/line.ts";

/** One way for a game to open: with these totals on the come-out, or these hands from the banker. */
export interface FirstResult {
  readonly with: readonly (number | Hand)[];
  readonly chance: Fraction;
  /** The player's chance from there. */
  readonly wins: Fraction;
}

/** What a throw does: it leads to the `next` position, or with none ends the game with so many stakes `won`. */
export interface Sequel<Position = number> {
  readonly next?: Position;
  readonly won?: number;
}

export interface PlainGame {
  readonly openings: readonly FirstResult[];
  /** For each position, what each of the equally likely throws does. A game starts at the first. */
  readonly positions: readonly (readonly Sequel[])[];
}

export const chanceToWin = ({ openings }: PlainGame): Fraction =>
  openings.map(({ chance, wins }) => times(chance, wins)).reduce(plus);

/** Numbers every position that can be reached from the start. */
function positionsFrom<Position>(
  start: Position,
  dice: number,
  after: (position: Position, faces: Faces) => Sequel<Position>,
): Sequel[][] {
  const found = [start];
  const keys = [JSON.stringify(start)];
  function numberOf(position: Position): number {
    const key = JSON.stringify(position);
    if (keys.includes(key)) return keys.indexOf(key);
    keys.push(key);
    return found.push(position) - 1;
  }
  const positions: Sequel[][] = [];
  for (const position of found) {
    const sequels = everyThrow(dice).map((faces) => after(position, faces));
    positions.push(sequels.map(({ next, won = 0 }) => (next === undefined ? { won } : { next: numberOf(next) })));
  }
  return positions;
}

function comeOut(totals: readonly number[], wins: Fraction): FirstResult {
  return { with: totals, chance: fraction(totalOf(totals.map(waysToRoll)), 36), wins };
}

const totalsThat = (verdict: string): number[] => TOTALS.filter((total) => verdictOf(null, total) === verdict);

function afterCrapsThrow(point: number | null, faces: Faces): Sequel<number | null> {
  const verdict = verdictOf(point, totalOf(faces));
  if (verdict === "win" || verdict === "lose") return { won: verdict === "win" ? 1 : -1 };
  return { next: point ?? totalOf(faces) };
}

export const PLAIN_CRAPS: PlainGame = {
  openings: [
    comeOut(totalsThat("win"), ONE),
    comeOut(totalsThat("lose"), ZERO),
    ...totalsThat("point").map((n) => comeOut([n], fraction(waysToRoll(n), waysToRoll(n) + waysToRoll(7)))),
  ],
  positions: positionsFrom(null, 2, afterCrapsThrow),
};

/** The first thrower's hand, once there is one, and the blank throws that count against the turn under way. */
interface RoundSoFar {
  readonly first?: Hand;
  readonly blanks: number;
}

const NEW_ROUND: RoundSoFar = { blanks: 0 };

function afterBowlThrow(set: RuleSet, round: RoundSoFar, faces: Faces): Sequel<RoundSoFar> {
  const { first, blanks } = round;
  const hand = handOf(faces);
  if (hand === "no-score" && blanks + 1 !== set.tries) {
    return { next: set.tries === null ? round : { ...round, blanks: blanks + 1 } };
  }
  if (!first && rungOf(set, hand).outright) return { won: stakesWon(set, hand, undefined) };
  if (!first) return { next: { first: hand, blanks: 0 } };
  if (!set.pot) return { won: stakesWon(set, first, hand) };
  const won = Math.sign(rankOf(set, first) - rankOf(set, hand));
  return won === 0 ? { next: NEW_ROUND } : { won };
}

/** One player against the bank, or against one other for a pot, where a tie is thrown again. */
export function plainBowl(name: SetName): PlainGame {
  const set = SETS[name];
  const chances = set.ladder.map(({ hands }) => chanceInTurn(set, hands));
  const decided = set.pot ? minus(ONE, chances.map((chance) => times(chance, chance)).reduce(plus)) : ONE;
  const openings = set.ladder.map(({ hands, outright }, rank): FirstResult => {
    const [chance = ZERO, beaten] = [chances[rank], chances.slice(0, rank).reduce(plus, ZERO)];
    if (outright) return { with: hands, chance, wins: outright === "lose" ? ONE : ZERO };
    // A pot is decided by the first round that is no tie, so both chances are those given that this one is none.
    const untied = set.pot ? minus(ONE, chance) : ONE;
    return { with: hands, chance: over(times(chance, untied), decided), wins: over(beaten, untied) };
  });
  return {
    openings: openings.filter(({ chance }) => chance[0] > 0n),
    positions: positionsFrom(NEW_ROUND, 3, (round, faces) => afterBowlThrow(set, round, faces)),
  };
}
