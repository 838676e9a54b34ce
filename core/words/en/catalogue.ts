import type { GameId } from "../../table/table.ts";

export type Catalogue = Readonly<Record<GameId, { readonly name: string; readonly line: string }>>;

export const catalogue: Catalogue = {
  chinchirorin: { name: "Chinchirorin", line: "Three dice in a bowl. Cee-lo, Kaiji, Suikoden and more." },
  craps: { name: "Craps", line: "Two dice, no chips. Make your point before a 7." },
  "casino-craps": { name: "Casino craps", line: "Chips and the whole felt, with every payout explained." },
};
