import type { CasinoGuideWords } from "../../../core/words/en/casino-guide.ts";
import { type Language, language } from "../../words/index.ts";

const BOOKS: Record<Language, () => Promise<{ casinoGuide: CasinoGuideWords }>> = {
  en: () => import("../../../core/words/en/casino-guide.ts"),
  ja: () => import("../../../core/words/ja/casino-guide.ts"),
};

/** What the casino's sheets say, in the language in use. The first throw does without it. */
export const loadGuideWords = async (): Promise<CasinoGuideWords> => (await BOOKS[language()]()).casinoGuide;
