import { batch, signal } from "@preact/signals";
import type { Words } from "../../core/words/en/index.ts";
import type { SheetWords } from "../../core/words/en/sheets.ts";
import { preference } from "../storage.ts";

export const LANGUAGES = { en: "English", ja: "日本語" } as const;

export type Language = keyof typeof LANGUAGES;

const BOOKS: Record<Language, () => Promise<Words>> = {
  en: async () => (await import("../../core/words/en/index.ts")).en,
  ja: async () => (await import("../../core/words/ja/index.ts")).ja,
};

const SHEET_BOOKS: Record<Language, () => Promise<SheetWords>> = {
  en: async () => (await import("../../core/words/en/sheets.ts")).sheets,
  ja: async () => (await import("../../core/words/ja/sheets.ts")).sheets,
};

const CODES = Object.keys(LANGUAGES) as Language[];
const browsers = navigator.languages.flatMap((tag) => CODES.filter((code) => code === tag.split("-")[0]));
const chosen = preference("language", CODES, browsers[0] ?? "en");
const open = signal<{ language: Language; words: Words }>();
const openSheets = signal<SheetWords>();

/** The wording of the language in use. The page is not drawn before there is one. */
export function words(): Words {
  if (!open.value) throw new Error("No language has been loaded");
  return open.value.words;
}

/** The wording of the sheets. No sheet is drawn before `loadSheetWords` has fetched it. */
export function sheetWords(): SheetWords {
  if (!openSheets.value) throw new Error("The sheets' wording has not been loaded");
  return openSheets.value;
}

export async function loadSheetWords(): Promise<void> {
  openSheets.value = await SHEET_BOOKS[language()]();
}

export const language = (): Language => open.value?.language ?? chosen.value;

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

async function load(code: Language): Promise<void> {
  const [words, sheets] = await Promise.all([BOOKS[code](), openSheets.peek() && SHEET_BOOKS[code]()]);
  batch(() => {
    open.value = { language: code, words };
    openSheets.value = sheets;
  });
  document.documentElement.lang = code;
}

/** Another language is better than a blank page. */
export const loadWords = (): Promise<void> => load(chosen.value).catch(() => load(chosen.value === "en" ? "ja" : "en"));

export async function switchTo(code: Language): Promise<void> {
  await load(code);
  chosen.value = code;
}
