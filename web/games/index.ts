// Every game draws these, and they weigh less as part of the page than as files of their own.
import "../stage/surface.tsx";
import "../table/controls/controls.tsx";
import type { GameId } from "../../core/table/table.ts";
import type { PageGame } from "../table/page-game.ts";
import { bowlWords } from "../words/index.ts";

const GAMES: Readonly<Record<GameId, () => Promise<{ default: PageGame }>>> = {
  chinchirorin: async () => (await Promise.all([import("./chinchirorin/index.tsx"), bowlWords.load()]))[0],
  craps: () => import("./craps/index.ts"),
  "casino-craps": () => import("./casino-craps/index.ts"),
};

export const loadGame = async (id: GameId): Promise<PageGame> => (await GAMES[id]()).default;
