import { book } from "../../words/book.ts";
import type { CasinoWords } from "./en.ts";
import type { CasinoGuideWords } from "./guide-en.ts";

export const casinoWords = book<CasinoWords>({ en: () => import("./en.ts"), ja: () => import("./ja.ts") });

export const guideWords = book<CasinoGuideWords>({
  en: () => import("./guide-en.ts"),
  ja: () => import("./guide-ja.ts"),
});
