import { type Line, waysToRoll } from "../../../core/games/craps/line.ts";
import type { Faces } from "../../../core/maths/dice.ts";
import type { Rules, Table } from "../../../core/table/table.ts";

/** The last die could make the point the hard way, or make a point as unlikely as 4 or 10. */
export function hangsOnLastDie([first = 0]: Faces, { play: { point } }: Table<Rules, Line>): boolean {
  if (point === null) return false;
  const needed = point - first;
  return needed === first || (needed >= 1 && needed <= 6 && waysToRoll(point) <= 3);
}
