import type { PresetName } from "../../../../core/extras/lab/presets/index.ts";
import { layoutOfStep } from "../../../../core/extras/lab/steps/group.ts";
import { LONGEST, type Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { layoutText, type Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { isolated } from "../../../../core/words/call.ts";
import { isPreset } from "../link.ts";
import { labWords } from "../words.ts";
import type { Draft } from "./drafts.ts";

const wordingOf = (strategy: Strategy): readonly [title?: string, line?: string] =>
  isPreset(strategy) ? labWords().presets[strategy.name as PresetName] : [];

function ownTitle(name: string): string {
  const { presets, picker } = labWords();
  const isTaken = Object.values(presets).some(([title]) => title.toLowerCase() === name.toLowerCase());
  return isTaken ? picker.notPreset(isolated(name)) : isolated(name);
}

export const titleOf = (strategy: Strategy): string => wordingOf(strategy)[0] ?? ownTitle(strategy.name);

export const lineOf = (strategy: Strategy): string => wordingOf(strategy)[1] ?? strategy.about ?? "";

/** What a draft is called until it is given a name: its first layout, if that is short enough. */
export function usualNameOf({ system, text }: Draft, wording: Wording): string {
  const first = (system?.groups ?? []).flatMap((group) => Object.entries(layoutOfStep(group, 0)));
  const said = text === undefined ? layoutText(wording, Object.fromEntries(first)) : "";
  return said && said.length <= LONGEST.name / 2 ? said : labWords().builder.unnamed;
}
