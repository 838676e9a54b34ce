import words from "../../../web/games/craps/en.ts";
import { narrate } from "../../../web/games/craps/narrate.ts";
import { enterTo } from "../question.ts";
import type { SeatMove, TerminalGame } from "./game.ts";

const ROLL: SeatMove = { type: "turn" };

export const craps: TerminalGame = {
  introduce: () => words.comeOut,
  narrate: (beat, reader) => narrate(words, beat, reader),
  next({ mayThrow, isEager }) {
    if (!mayThrow) return null;
    return isEager ? ROLL : enterTo("roll", ROLL);
  },
};
