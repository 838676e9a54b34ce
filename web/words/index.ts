import type { Refusal } from "../../core/refusal.ts";
import type { Words } from "../../core/words/en/index.ts";
import { refusalText } from "../../core/words/refusal.ts";
import { book, language, turnTo } from "./book.ts";

export const words = book<Words>({
  en: async () => (await import("../../core/words/en/index.ts")).en,
  ja: async () => (await import("../../core/words/ja/index.ts")).ja,
});

/** Another language is better than a blank page. */
export const loadWords = (): Promise<unknown> => words.load().catch(() => turnTo(language() === "en" ? "ja" : "en"));

/** A refusal in the language in use. An old page needs only a reload, where an old command needs an update. */
export const explain = (refusal: Refusal): string =>
  refusal.reason === "outdated" ? words().outdated : refusalText(words(), refusal);

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
