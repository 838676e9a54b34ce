import { signal } from "@preact/signals";
import { preference } from "../storage.ts";

export const LANGUAGES = { en: "English", ja: "日本語" } as const;

export type Language = keyof typeof LANGUAGES;

const CODES = Object.keys(LANGUAGES) as Language[];
const browsers = navigator.languages.flatMap((tag) => CODES.filter((code) => code === tag.split("-")[0]));

export const language = preference("language", CODES, browsers[0] ?? "en");

/** The wording of one part of the page. Call it for the phrases, once `load` has finished. */
export interface Book<Words> {
  (): Words;
  load(): Promise<void>;
}

const opened = new Set<() => Promise<void>>();

/** Each language is a module of the same type, fetched only when it is used. */
export function book<Words>(modules: Record<Language, () => Promise<{ default: Words }>>): Book<Words> {
  const phrases = signal<Words>();
  async function load(): Promise<void> {
    opened.add(load);
    const wanted = language.value;
    const module = await modules[wanted]();
    if (wanted === language.value) phrases.value = module.default;
  }
  return Object.assign(() => phrases.value as Words, { load });
}

export async function switchTo(code: Language): Promise<void> {
  language.value = code;
  await Promise.all([...opened].map((load) => load()));
}
