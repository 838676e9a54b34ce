import type { PlayerMove } from "../../../core/client/transport.ts";
import type { ThrowBeat } from "../../../core/table/beats.ts";
import { craps as words } from "../../../core/words/en/craps.ts";
import { type CrapsTable, narrate } from "../../../core/words/narration/craps.ts";
import { enterTo } from "../question.ts";
import type { TerminalGame } from "./game.ts";

const ROLL: PlayerMove = { type: "turn" };

export const craps: TerminalGame = {
  introduce: () => words.comeOut,
  narrate: (beat, reader) => narrate(words, beat as ThrowBeat<CrapsTable>, reader),
  next({ mayThrow, isEager }) {
    if (!mayThrow) return null;
    return isEager ? ROLL : enterTo("roll", ROLL);
  },
};
