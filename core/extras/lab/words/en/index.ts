import { setup } from "../../../../words/en/setup.ts";
import { builder, picker } from "./builder.ts";
import { labFindings } from "./findings.ts";
import { page } from "./page.ts";
import { play } from "./play.ts";
import { presets } from "./presets.ts";
import { rules } from "./rules.ts";
import { system } from "./system.ts";

export const lab = { ...page, findings: labFindings, presets, rules, system, builder, picker, play, setup };

export type LabWords = typeof lab;
