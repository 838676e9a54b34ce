import { book } from "../words/book.ts";
import type { SheetWords } from "./en.ts";

export const sheetWords = book<SheetWords>({ en: () => import("./en.ts"), ja: () => import("./ja.ts") });
