import { setup } from "../../../../words/ja/setup.ts";
import type { LabWords } from "../en/index.ts";
import { builder, picker } from "./builder.ts";
import { labFindings } from "./findings.ts";
import { page } from "./page.ts";
import { play } from "./play.ts";
import { presets } from "./presets.ts";
import { rules } from "./rules.ts";
import { system } from "./system.ts";

export const lab: LabWords = {
  ...page,
  findings: labFindings,
  presets,
  rules,
  system,
  builder,
  picker,
  play,
  setup,
};
