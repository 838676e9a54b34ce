import { readRun } from "../../../core/extras/challenge/run.ts";
import { kept } from "../../storage.ts";

export const run = kept("challenge", readRun);
