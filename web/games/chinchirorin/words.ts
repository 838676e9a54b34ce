import { book } from "../../words/book.ts";
import type { BowlWords } from "./en.ts";

export const bowlWords = book<BowlWords>({ en: () => import("./en.ts"), ja: () => import("./ja.ts") });
