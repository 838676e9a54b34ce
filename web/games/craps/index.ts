import "./craps.css";
import { craps } from "../../../core/games/craps/index.ts";
import { type CrapsTable, narrate } from "../../../core/words/narration/craps.ts";
import { words } from "../../words/index.ts";
import type { PageGame } from "../page-game.ts";
import { Arena, Board } from "./board.tsx";

export default {
  rules: craps,
  surface: "felt",
  narrate: (beat, reader) => narrate(words().craps, beat, reader),
  flights: () => [],
  seatNote: (table, { id, wins, losses }) => ({
    figure: words().record(wins, losses),
    role: table.players.length > 1 && (table as CrapsTable).play.shooter === id ? words().craps.shooter : undefined,
  }),
  Arena,
  Board,
} satisfies PageGame;
