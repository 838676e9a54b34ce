import type { Game } from "../game.ts";
import { type CasinoEvent, casinoCraps } from "./casino-craps/index.ts";
import { chinchirorin } from "./chinchirorin/index.ts";
import type { RoundEvent } from "./chinchirorin/round.ts";
import { craps } from "./craps/index.ts";
import type { LineEvent } from "./craps/line.ts";

export const GAME_IDS = ["craps", "casino-craps", "chinchirorin"] as const;

export type GameId = (typeof GAME_IDS)[number];
export type GameEvent = LineEvent | CasinoEvent | RoundEvent;

export const GAMES: Readonly<Record<GameId, Game>> = { craps, "casino-craps": casinoCraps, chinchirorin };
