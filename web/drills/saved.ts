import { readScores } from "../../core/drills/scores.ts";
import { kept } from "../storage.ts";

export const scores = kept("drills", readScores);
