import { drawDrill, readDrill } from "../../../../core/extras/learn/drills/drill.ts";
import { bestTime, readScores } from "../../../../core/extras/learn/drills/scores.ts";
import { kept } from "../../../storage.ts";

export const scores = kept("drills", readScores);

/** The drill under way, or the last that was finished. */
export const savedDrill = kept("drill", readDrill);

export function startDrill(): void {
  savedDrill.value = { ...drawDrill(scores.peek(), Math.random), toBeat: bestTime(scores.peek()) };
}
