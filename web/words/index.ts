import { book } from "./book.ts";
import type { Words } from "./en.ts";

export const words = book<Words>({ en: () => import("./en.ts"), ja: () => import("./ja.ts") });
