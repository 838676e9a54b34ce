import "./craps.css";
import { craps } from "../../../worker/rules/games/craps/index.ts";
import { words } from "../../words/index.ts";
import type { PageGame } from "../page-game.ts";
import { Arena, Board } from "./board.tsx";
import { type CrapsTable, narrate } from "./narrate.ts";
import { crapsWords } from "./words.ts";

export default {
  rules: craps,
  surface: "felt",
  loadWords: crapsWords.load,
  narrate: (beat, reader) => narrate(crapsWords(), beat, reader),
  flights: () => [],
  seatNote: (table, { id, wins, losses }) => ({
    figure: words().record(wins, losses),
    role: table.players.length > 1 && (table as CrapsTable).play.shooter === id ? crapsWords().shooter : undefined,
  }),
  Arena,
  Board,
} satisfies PageGame;
