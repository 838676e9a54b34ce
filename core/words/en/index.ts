import { bowl } from "./bowl.ts";
import { casino } from "./casino.ts";
import { craps } from "./craps.ts";
import { front } from "./front.ts";
import { listed } from "./grammar.ts";
import { here } from "./here.ts";
import { sheets } from "./sheets.ts";
import { table } from "./table.ts";

export const en = {
  ...table,
  listed,
  games: {
    chinchirorin: { name: "Chinchirorin", line: "Three dice in a bowl. Also called cee-lo." },
    craps: { name: "Craps", line: "Just the dice, with no betting." },
    "casino-craps": { name: "Casino craps", line: "Bet chips on a full casino table." },
  },
  front,
  here,
  craps,
  casino,
  bowl,
  sheets,
};

/** What every language must say. */
export type Words = typeof en;
