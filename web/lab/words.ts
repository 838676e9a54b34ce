import type { LabWords } from "../../core/words/en/lab/index.ts";
import { book } from "../words/book.ts";

export const labWords = book<LabWords>({
  en: async () => (await import("../../core/words/en/lab/index.ts")).lab,
  ja: async () => (await import("../../core/words/ja/lab/index.ts")).lab,
});
