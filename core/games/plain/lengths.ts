// How long a plain game lasts, exactly.
import { totalOf } from "../../maths/dice.ts";
import { expectation } from "../../maths/expectation.ts";
import type { Fraction } from "../../maths/fraction.ts";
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
export const noEndings = (): Endings[] =>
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
