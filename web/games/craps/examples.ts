import { facesMaking, TOTALS, verdictOf } from "../../../core/games/craps/line.ts";
import type { GameId, Rules } from "../../../core/table/table.ts";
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
