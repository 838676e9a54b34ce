export const LANGUAGES = {
  en: { name: "English", numbers: "en" },
  // Japanese writes digits as English does, and its own short form leaves 9999 too long for a chip.
  ja: { name: "日本語", numbers: "en" },
} as const;

export type Language = keyof typeof LANGUAGES;

export const CODES = Object.keys(LANGUAGES) as Language[];

/** The first that Dicehall has among a browser's languages, such as `ja-JP` or `en;q=0.8`. */
export const languageIn = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => CODES.filter((code) => code === tag.trim().split(/[-;]/)[0]))[0] ?? "en";
