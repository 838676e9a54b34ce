import "./cautions.css";
import type { JSX } from "preact";
import type { CautionWords } from "../../../../core/extras/lab/words/narration/findings.ts";
import { words } from "../../../words/index.ts";
import { labWords } from "../words.ts";

export const cautionWords = (): CautionWords => ({ findings: labWords().findings, betName: words().casino.bet });

/** What the figures beside it leave out. `of` names the strategy, where that is not plain. */
export function Cautions({ lines, of }: { lines: readonly string[]; of?: string }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <p class="lab-caution">
      {of && <b>{of}: </b>}
      {lines.join(" ")}
    </p>
  );
}
