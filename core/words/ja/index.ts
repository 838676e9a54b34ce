import type { Words } from "../en/index.ts";
import { bowl } from "./bowl.ts";
import { casino } from "./casino.ts";
import { craps } from "./craps.ts";
import { front } from "./front.ts";
import { listed } from "./grammar.ts";
import { here } from "./here.ts";
import { sheets } from "./sheets.ts";
import { table } from "./table.ts";

export const ja: Words = {
  ...table,
  listed,
  games: {
    chinchirorin: { name: "チンチロリン", line: "丼にサイコロ3つ。親と勝負。" },
    craps: { name: "クラップス", line: "賭けなし。サイコロを振るだけ。" },
    "casino-craps": { name: "カジノクラップス", line: "本場の卓にチップを賭ける。" },
  },
  front,
  here,
  craps,
  casino,
  bowl,
  sheets,
};
