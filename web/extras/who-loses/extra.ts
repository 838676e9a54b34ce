import { WHO_LOSES_PATH } from "../../../core/extras/who-loses/addresses.ts";
import type { Extra } from "../extra.ts";

export const whoLoses: Extra = {
  pages: {
    [WHO_LOSES_PATH]: () => import("./index.tsx"),
  },
  door: {
    to: WHO_LOSES_PATH,
    row: "phone",
    drawing: "M3 17h26c0 6-4 9-8 10H11c-4-1-8-4-8-10zM12 7c0-5 8-5 8 0 0 2-4 2-4 4M16 14v.1",
    words: {
      en: { name: "Who loses?", line: "Settle who pays" },
      ja: { name: "負けは誰？", line: "おごりを決める" },
    },
  },
};
