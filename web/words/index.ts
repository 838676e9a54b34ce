import { batch, signal } from "@preact/signals";
import type { Refusal } from "../../core/refusal.ts";
import type { Words } from "../../core/words/en/index.ts";
import { CODES, LANGUAGES, type Language, languageIn } from "../../core/words/languages.ts";
import { writeNumbersIn } from "../../core/words/numbers.ts";
import { refusalText } from "../../core/words/refusal.ts";
import { preference } from "../storage.ts";

/** Wording in the language in use. Whatever reads it is drawn only after `load`. */
export interface Book<Wording> {
  (): Wording;
  load(): Promise<Wording>;
}

const chosen = preference("language", CODES, languageIn(navigator.languages));
const inUse = signal(chosen.peek());
/** The language last asked for. Wording arrives in any order. */
let wanted = chosen.peek();

/** For each book that has been asked for: fetches it in a language, and gives the way to turn to that. */
const opened = new Set<(code: Language) => Promise<() => void>>();

export const language = (): Language => inUse.value;

export function book<Wording>(sources: Readonly<Record<Language, () => Promise<Wording>>>): Book<Wording> {
  const open = signal<Wording>();
  async function prepare(code: Language): Promise<() => void> {
    const wording = await sources[code]();
    return () => (open.value = wording);
  }
  function read(): Wording {
    if (!open.value) throw new Error("This wording has not been loaded");
    return open.value;
  }
  async function load(): Promise<Wording> {
    opened.add(prepare);
    const code = inUse.peek();
    const turn = await prepare(code);
    // If the language has changed meanwhile, this book turned with the rest.
    if (code === inUse.peek()) turn();
    return read();
  }
  return Object.assign(read, { load });
}

/** Every book turns at once, or none does. False if a later call has overtaken this one. */
async function turnTo(code: Language): Promise<boolean> {
  wanted = code;
  const books = opened.size;
  const turns = await Promise.all([...opened].map((prepare) => prepare(code)));
  if (wanted !== code) return false;
  // One that was opened meanwhile is in the old language.
  if (opened.size > books) return turnTo(code);
  batch(() => {
    inUse.value = code;
    for (const turn of turns) turn();
  });
  return true;
}

export async function choose(code: Language): Promise<void> {
  if (await turnTo(code)) chosen.value = code;
}

inUse.subscribe((code) => {
  document.documentElement.lang = code;
  writeNumbersIn(LANGUAGES[code].numbers);
});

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
