import { casino } from "./casino.ts";
import { catalogue } from "./catalogue.ts";
import { craps } from "./craps.ts";
import { front } from "./front.ts";
import { listed } from "./grammar.ts";
import { table } from "./table.ts";

export const en = {
  ...table,
  listed,
  games: catalogue,
  front,
  craps,
  casino,
};

/** What every language must say. */
export type Words = typeof en;
