import type { LabWords } from "../../../core/extras/lab/words/en/index.ts";
import { book } from "../../words/book.ts";

export const labWords = book<LabWords>({
  en: async () => (await import("../../../core/extras/lab/words/en/index.ts")).lab,
  ja: async () => (await import("../../../core/extras/lab/words/ja/index.ts")).lab,
});
