import { CHIPS } from "../../core/table/limits.ts";
import type { AskedSettings } from "../../core/table/settings.ts";
import type { GameId } from "../../core/table/table.ts";

/** A stake of a tenth of the bank cannot break a friend in one throw. */
export const proposedMaximum = (chips: number, least = 1): number => Math.max(Math.ceil(chips / 10), least * 5);

/** What the page opens unless told otherwise. Each length is about ten minutes' play for three or four. */
export const USUAL: Readonly<Record<GameId, AskedSettings>> = {
  // The house still banks for someone who is alone. 24 rounds go evenly round most tables.
  chinchirorin: { game: "chinchirorin", rules: { bank: "rotating", max: proposedMaximum(CHIPS.usual) }, length: 24 },
  craps: { game: "craps", length: 40 },
  "casino-craps": { game: "casino-craps", length: 20 },
};

export const LISTED = Object.values(USUAL).map(({ game }) => game);
