import { PRESETS, presetNamed } from "../../../../core/extras/lab/presets/index.ts";
import type { Problem } from "../../../../core/extras/lab/problem.ts";
import { readStrategy } from "../../../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { readAddress } from "../link.ts";

/** The strategies in a file's text or in a link, either of which may come with a chat's words around it. */
export function strategiesIn(text: string): (Strategy | Problem)[] {
  const link = /https?:\/\/[^\s"<>]+?(\/lab\b[^\s"<>]*)/.exec(text)?.[1];
  const start = text.indexOf("{");
  if (start >= 0) return [readStrategy(text.slice(start).replace(/```\s*$/, ""))];
  if (!link) return [presetNamed(text) ?? { problem: "noStrategy" }];
  // The link's own host is left out: it makes no difference, and a mangled one would not parse.
  const { strategies, problem } = readAddress(location.origin + link);
  const own = strategies.filter((each) => !PRESETS.includes(each));
  const found = [...(own.length > 0 || problem ? own : strategies), ...(problem ? [problem] : [])];
  return found.length > 0 ? found : [{ problem: "noStrategy" }];
}
