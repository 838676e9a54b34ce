import type { BowlWords } from "../../core/words/en/bowl.ts";
import type { Words } from "../../core/words/en/index.ts";
import type { SheetWords } from "../../core/words/en/sheets.ts";
import { book, language, turnTo } from "./book.ts";

export const words = book<Words>({
  en: async () => (await import("../../core/words/en/index.ts")).en,
  ja: async () => (await import("../../core/words/ja/index.ts")).ja,
});

/** Apart from the rest, since casino craps has no room for it within the page's weight. */
export const bowlWords = book<BowlWords>({
  en: async () => (await import("../../core/words/en/bowl.ts")).bowl,
  ja: async () => (await import("../../core/words/ja/bowl.ts")).bowl,
});

export const sheetWords = book<SheetWords>({
  en: async () => (await import("../../core/words/en/sheets.ts")).sheets,
  ja: async () => (await import("../../core/words/ja/sheets.ts")).sheets,
});

/** Another language is better than a blank page. */
export const loadWords = (): Promise<unknown> => words.load().catch(() => turnTo(language() === "en" ? "ja" : "en"));

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
