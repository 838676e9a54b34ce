import { DRILLS_PATH, LEARN_PATH } from "../../../core/extras/learn/addresses.ts";
import type { Extra } from "../extra.ts";

export const learn: Extra = {
  pages: {
    [LEARN_PATH]: () => import("./index.tsx"),
    [DRILLS_PATH]: () => import("./drills/index.tsx"),
  },
  door: {
    to: LEARN_PATH,
    row: "study",
    drawing: "M16 9c-3-3-8-3-12-2v18c4-1 9-1 12 2 3-3 8-3 12-2V7c-4-1-9-1-12 2v18M8 13h4M8 18h4M20 13h4M20 18h4",
    words: {
      en: { name: "Learn craps", line: "Lessons and drills" },
      ja: { name: "クラップス入門", line: "レッスンとドリル" },
    },
  },
};
