import { fileSchema } from "../steps/format.ts";
import { strategyFrom } from "../steps/read.ts";
import type { Strategy } from "../strategy/format.ts";
import FILES from "./presets.json" with { type: "json" };

export type PresetName = keyof typeof FILES;

/** The strategies that players know, simplest first. */
export const PRESETS: readonly Strategy[] = Object.entries(FILES).map(([name, file]) =>
  strategyFrom(fileSchema.parse({ name, ...file })),
);

/** Takes a name as people type it: "Don't Pass" is `dont-pass`. */
export function presetNamed(typed: string): Strategy | undefined {
  const name = typed.normalize("NFKC").trim().toLowerCase().replace(/[ _]/g, "-").replace(/['’,]/g, "");
  return PRESETS.find((preset) => preset.name === name);
}
