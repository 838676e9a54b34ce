import type { Refusal } from "../../worker/rules/refusal.ts";
import { UNREACHABLE } from "../net/api.ts";
import { type Language, language } from "./book.ts";
import { words } from "./index.ts";

/** A refusal comes in English. Translations are fetched with the first one, which most players never meet. */
const TRANSLATIONS: Record<Language, (refusal: Refusal) => Promise<string>> = {
  en: async ({ message }) => message,
  ja: async (refusal) => (await import("./refusals-ja.ts")).default(refusal),
};

export async function refusalText(refusal: Refusal): Promise<string> {
  if (refusal === UNREACHABLE) return words().unreachable;
  return TRANSLATIONS[language.value](refusal).catch(() => refusal.message);
}
