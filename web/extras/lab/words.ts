import type { LabWords } from "../../../core/extras/lab/words/en/index.ts";
import type { CautionWords } from "../../../core/extras/lab/words/narration/findings.ts";
import { book, words } from "../../words/index.ts";

export const labWords = book<LabWords>({
  en: async () => (await import("../../../core/extras/lab/words/en/index.ts")).lab,
  ja: async () => (await import("../../../core/extras/lab/words/ja/index.ts")).lab,
});

export const cautionWords = (): CautionWords => ({ findings: labWords().findings, betName: words().casino.bet });
