import { book } from "../../words/book.ts";
import type { CrapsWords } from "./en.ts";

export const crapsWords = book<CrapsWords>({ en: () => import("./en.ts"), ja: () => import("./ja.ts") });
