import { facesMaking, TOTALS, verdictOf } from "../../../core/games/craps/line.ts";
import type { CrapsWords } from "../../../core/words/en/craps.ts";
import type { Example } from "../../ui/pieces/examples.tsx";

/** What a come-out can do. Crapless craps has none that loses. */
export function comeOutExamples(words: CrapsWords["examples" | "passExamples"], crapless = false): Example[] {
  return (["win", "lose", "point"] as const).flatMap((verdict) => {
    const totals = TOTALS.filter((total) => verdictOf(null, total, crapless) === verdict);
    const [total] = totals;
    return total ? [[facesMaking(total), words[verdict](totals)] as const] : [];
  });
}
