import { HALL_PATH } from "../../../core/extras/challenge/addresses.ts";
import type { Extra } from "../extra.ts";

export const challenge: Extra = {
  pages: {
    [HALL_PATH]: () => import("./index.tsx"),
  },
  door: {
    to: HALL_PATH,
    row: "phone",
    drawing: "M12 5h8l-2 5c5 3 9 8 9 13 0 4-5 5-11 5S5 27 5 23c0-5 4-10 9-13zM13 10h6M16 16l3 4-3 4-3-4z",
    words: {
      en: { name: "Play alone", line: "Chinchirorin, five rivals" },
      ja: { name: "ひとりで勝負", line: "チンチロ5人抜き" },
    },
  },
};
