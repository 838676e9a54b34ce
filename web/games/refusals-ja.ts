import type { Details } from "../../worker/rules/refusal.ts";
import casino from "./casino-craps/ja.ts";
import { REFUSALS as CASINO } from "./casino-craps/refusals-ja.ts";
import { REFUSALS as BOWL } from "./chinchirorin/refusals-ja.ts";

export const GAME_REFUSALS = { ...BOWL, ...CASINO };

/** A refusal labels its bet in English. */
export const relabelled = (details: Details): Details => ({ ...details, label: casino.bet(`${details.bet}`) });
