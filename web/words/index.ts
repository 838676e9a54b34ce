import { signal } from "@preact/signals";
import type { Words } from "../../core/words/en/index.ts";
import { preference } from "../storage.ts";

export const LANGUAGES = { en: "English", ja: "日本語" } as const;

export type Language = keyof typeof LANGUAGES;

const BOOKS: Record<Language, () => Promise<Words>> = {
  en: async () => (await import("../../core/words/en/index.ts")).en,
  ja: async () => (await import("../../core/words/ja/index.ts")).ja,
};

const CODES = Object.keys(LANGUAGES) as Language[];
const browsers = navigator.languages.flatMap((tag) => CODES.filter((code) => code === tag.split("-")[0]));
const chosen = preference("language", CODES, browsers[0] ?? "en");
const open = signal<{ language: Language; words: Words }>();

/** The wording of the language in use. The page is not drawn before there is one. */
export function words(): Words {
  if (!open.value) throw new Error("No language has been loaded");
  return open.value.words;
}

export const language = (): Language => open.value?.language ?? chosen.value;

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

async function load(code: Language): Promise<void> {
  open.value = { language: code, words: await BOOKS[code]() };
  document.documentElement.lang = code;
}

/** Another language is better than a blank page. */
export const loadWords = (): Promise<void> => load(chosen.value).catch(() => load(chosen.value === "en" ? "ja" : "en"));

export async function switchTo(code: Language): Promise<void> {
  await load(code);
  chosen.value = code;
}
