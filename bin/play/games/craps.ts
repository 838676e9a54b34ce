import type { ThrowBeat } from "../../../core/table/beats.ts";
import { craps as words } from "../../../core/words/en/craps.ts";
import { type CrapsTable, narrate } from "../../../core/words/narration/craps.ts";
import { enterTo } from "../question.ts";
import { type TerminalGame, THROW } from "./game.ts";

export const craps: TerminalGame = {
  introduce: () => words.comeOut,
  narrate: (beat, reader) => narrate(words, beat as ThrowBeat<CrapsTable>, reader),
  next({ mayThrow, isEager }) {
    if (!mayThrow) return null;
    return isEager ? THROW : enterTo("roll", THROW);
  },
};
