import { LAB_PATH, PLAN_PATH, PRACTICE_PATH } from "../../../core/extras/lab/addresses.ts";
import type { Extra } from "../extra.ts";
import { lastPlan } from "./last-plan.ts";

export const lab: Extra = {
  pages: {
    [LAB_PATH]: () => import("./index.tsx"),
    [PLAN_PATH]: () => import("./plan/index.tsx"),
    [PRACTICE_PATH]: () => import("./practise/index.tsx"),
  },
  door: {
    to: LAB_PATH,
    row: "study",
    drawing: "M4 4v24h24M8 17l5-6 5 5 9-9M8 17l6 3 5-1 8 4",
    words: {
      en: { name: "Test a strategy", line: "And plan your night" },
      ja: { name: "戦略を試す", line: "当日の計画も" },
    },
  },
  resume: { bookmark: lastPlan, words: { en: "Your last plan", ja: "前回の計画" } },
  adviser: () => import("./play/index.tsx"),
};
