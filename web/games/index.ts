import type { GameId, Rules } from "../../core/table/table.ts";
import type { Guide, PageGame } from "./page-game.ts";

interface Listing {
  /** The dice on its card. */
  readonly emblem: readonly number[];
  /** The rules that the front page starts from. */
  readonly rules?: Rules;
  readonly game: () => Promise<{ default: PageGame }>;
  readonly guide: () => Promise<{ default: Guide }>;
}

export const LISTINGS: Readonly<Record<GameId, Listing>> = {
  chinchirorin: {
    emblem: [4, 5, 6],
    // The house still banks for someone who is alone, and friends who come get turns at the bank and a podium.
    rules: { bank: "rotating" },
    game: () => import("./chinchirorin/index.ts"),
    guide: () => import("./chinchirorin/guide.tsx"),
  },
  craps: { emblem: [5, 2], game: () => import("./craps/index.ts"), guide: () => import("./craps/guide.tsx") },
  "casino-craps": {
    emblem: [4, 4],
    game: () => import("./casino-craps/index.ts"),
    guide: () => import("./casino-craps/guide.tsx"),
  },
};

export const LISTED = Object.keys(LISTINGS) as GameId[];

export const loadGame = async (id: GameId): Promise<PageGame> => (await LISTINGS[id].game()).default;

export const loadGuide = async (id: GameId): Promise<Guide> => (await LISTINGS[id].guide()).default;
