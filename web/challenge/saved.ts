import { readProgress } from "../../core/challenge/progress.ts";
import { kept } from "../storage.ts";

export const progress = kept("challenge", readProgress);
