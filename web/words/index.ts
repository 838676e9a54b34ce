import type { Words } from "../../core/words/en/index.ts";
import type { SheetWords } from "../../core/words/en/sheets.ts";
import { book, language, turnTo } from "./book.ts";

export const words = book<Words>({
  en: async () => (await import("../../core/words/en/index.ts")).en,
  ja: async () => (await import("../../core/words/ja/index.ts")).ja,
});

export const sheetWords = book<SheetWords>({
  en: async () => (await import("../../core/words/en/sheets.ts")).sheets,
  ja: async () => (await import("../../core/words/ja/sheets.ts")).sheets,
});

/** Another language is better than a blank page. */
export const loadWords = (): Promise<unknown> => words.load().catch(() => turnTo(language() === "en" ? "ja" : "en"));

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
