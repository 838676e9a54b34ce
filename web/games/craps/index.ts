import { craps } from "../../../core/games/craps/index.ts";
import { type CrapsTable, fateOfGame, narrate } from "../../../core/words/narration/craps.ts";
import type { PageGame } from "../../table/page-game.ts";
import { words } from "../../words/index.ts";
import { Board } from "./board.tsx";
import { comeOutExamples, hangsOnLastDie } from "./line.ts";
import { Mat } from "./mat.tsx";

export default {
  rules: craps,
  surface: "felt",
  hangsOnLastDie,
  narrate: (beat, reader) => narrate(words().craps, beat, reader),
  flights: () => [],
  seatNote: ({ players, play }, { id, wins, losses }) => ({
    figure: words().record(wins, losses),
    role: players.length > 1 && play.shooter === id ? words().craps.shooter : undefined,
  }),
  leavingNote: (table, { id }) => fateOfGame(words().craps, table, id),
  examples: comeOutExamples,
  Replay: Mat,
  Show: Mat,
  Board,
  loadGuide: async () => (await import("./guide.tsx")).default,
} satisfies PageGame<CrapsTable>;
