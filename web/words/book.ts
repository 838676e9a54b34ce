import { batch, signal } from "@preact/signals";
import { preference } from "../storage.ts";

export const LANGUAGES = { en: "English", ja: "日本語" } as const;

export type Language = keyof typeof LANGUAGES;

/** Wording in the language in use. Whatever reads it is drawn only after `load`. */
export interface Book<Wording> {
  (): Wording;
  load(): Promise<Wording>;
}

const CODES = Object.keys(LANGUAGES) as Language[];
const browsers = navigator.languages.flatMap((tag) => CODES.filter((code) => code === tag.split("-")[0]));
const chosen = preference("language", CODES, browsers[0] ?? "en");
const inUse = signal(chosen.peek());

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
    open.value = await sources[inUse.peek()]();
    return open.value;
  }
  return Object.assign(read, { load });
}

/** Every book turns at once, or none does. */
export async function turnTo(code: Language): Promise<void> {
  const turns = await Promise.all([...opened].map((prepare) => prepare(code)));
  batch(() => {
    inUse.value = code;
    for (const turn of turns) turn();
  });
}

export async function choose(code: Language): Promise<void> {
  await turnTo(code);
  chosen.value = code;
}

inUse.subscribe((code) => (document.documentElement.lang = code));
