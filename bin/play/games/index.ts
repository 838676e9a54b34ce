import type { GameId } from "../../../core/table/table.ts";
import { chinchirorin } from "./chinchirorin.ts";
import { craps } from "./craps.ts";
import type { TerminalGame } from "./game.ts";

/** The games that a terminal can play. The first is the one that "play" starts. */
export const TERMINAL_GAMES: ReadonlyMap<GameId, TerminalGame> = new Map([
  ["craps", craps],
  ["chinchirorin", chinchirorin],
]);
