// What plain craps and casino craps show alike.
import { facesMaking, type Line, TOTALS, verdictOf, waysToRoll } from "../../../core/games/craps/line.ts";
import type { Faces } from "../../../core/maths/dice.ts";
import type { GameId, Rules, Table } from "../../../core/table/table.ts";
import type { Example } from "../../ui/pieces/dice.tsx";
import { words } from "../../words/index.ts";

/** What a come-out can do: to the shooter, or at the casino to a Pass bet. Crapless craps has none that loses. */
export function comeOutExamples({ game, rules }: { game: GameId; rules: Rules }): Example[] {
  return (["win", "lose", "point"] as const).flatMap((verdict) => {
    const totals = TOTALS.filter((total) => verdictOf(null, total, !!rules.crapless) === verdict);
    const [total] = totals;
    return total
      ? [[facesMaking(total), words().craps.examples[verdict](totals, game === "casino-craps")] as const]
      : [];
  });
}

/** The last die could make the point the hard way, or make a point as unlikely as 4 or 10. */
export function hangsOnLastDie([first = 0]: Faces, { play: { point } }: Table<Rules, Line>): boolean {
  if (point === null) return false;
  const needed = point - first;
  return needed === first || (needed >= 1 && needed <= 6 && waysToRoll(point) <= 3);
}
