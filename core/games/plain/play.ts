// How plain games end and how long they last: worked out exactly, and found by playing them.

import { totalOf } from "../../maths/dice.ts";
import { expectation } from "../../maths/expectation.ts";
import type { Fraction } from "../../maths/fraction.ts";
import { SeededDice } from "../../maths/seeded-dice.ts";
import type { PlainGame } from "./games.ts";

/** Games that last longer than this many throws are counted together. */
export const LONGEST_COUNTED = 20;

export const ENDS = ["wins", "pushes", "losses"] as const;

/** Games, or the chance of one, by how they end. */
export type Endings = Record<(typeof ENDS)[number], number>;

export function endOf(won: number): keyof Endings {
  if (won === 0) return "pushes";
  return won > 0 ? "wins" : "losses";
}

/** A row for games that end on the first throw, on the second and so on, and a last for all the longer ones. */
const noEndings = (): Endings[] =>
  Array.from({ length: LONGEST_COUNTED + 1 }, () => ({ wins: 0, pushes: 0, losses: 0 }));

export const rowOf = (rows: readonly Endings[], throws: number): Endings =>
  rows[Math.min(throws - 1, LONGEST_COUNTED)] as Endings;

export function meanLength({ positions }: PlainGame): Fraction {
  return expectation<number>(0, String, (position) =>
    (positions[position] ?? []).map(({ next }) => ({ gain: 1, next })),
  );
}

/** The chance of each ending on each throw. */
export function exactEndings({ positions }: PlainGame): Endings[] {
  const rows = noEndings();
  let chances = positions.map((_, position): number => (position === 0 ? 1 : 0));
  for (let throws = 1; totalOf(chances) > Number.EPSILON; throws++) {
    const after = chances.map(() => 0);
    for (const [position, sequels] of positions.entries()) {
      const chance = (chances[position] ?? 0) / sequels.length;
      for (const { next, won = 0 } of sequels) {
        if (next === undefined) rowOf(rows, throws)[endOf(won)] += chance;
        else after[next] = (after[next] ?? 0) + chance;
      }
    }
    chances = after;
  }
  return rows;
}

export interface GamesPlayed extends Readonly<Endings> {
  readonly games: number;
  /** In stakes. */
  readonly net: number;
  /** In all the games together. */
  readonly throws: number;
  /** By the throw on which they ended. */
  readonly endings: readonly Endings[];
}

export const NO_GAMES: GamesPlayed = { games: 0, wins: 0, pushes: 0, losses: 0, net: 0, throws: 0, endings: [] };

const THROWS_A_FILL = 4096;

/** Plays `games` games, and yields the score so far after every `every` of them, and at the end. */
export function* playGames(
  { positions }: PlainGame,
  seed: string,
  games: number,
  every: number,
): Generator<GamesPlayed> {
  const [dice, thrown] = [new SeededDice(seed), new Uint8Array(THROWS_A_FILL)];
  const score = { ...NO_GAMES, endings: noEndings() };
  for (let position = 0, length = 1; score.games < games; length++) {
    const sequels = positions[position] ?? [];
    if (score.throws % THROWS_A_FILL === 0) dice.fill(thrown, score.throws / THROWS_A_FILL, sequels.length);
    const { next, won = 0 } = sequels[thrown[score.throws++ % THROWS_A_FILL] ?? 0] ?? {};
    position = next ?? 0;
    if (next !== undefined) continue;
    score.games++;
    score.net += won;
    score[endOf(won)]++;
    rowOf(score.endings, length)[endOf(won)]++;
    length = 0;
    if (score.games % every === 0 || score.games === games) {
      yield { ...score, endings: score.endings.map((row) => ({ ...row })) };
    }
  }
}
