import type { Game } from "../table/game.ts";
import type { GameId } from "../table/table.ts";
import { casinoCraps } from "./casino-craps/index.ts";
import { chinchirorin } from "./chinchirorin/index.ts";
import { craps } from "./craps/index.ts";

export const GAMES: Readonly<Record<GameId, Game>> = { craps, "casino-craps": casinoCraps, chinchirorin };
