import { signal } from "@preact/signals";
import type { LabWords } from "../../core/words/en/lab/index.ts";
import { useBook } from "../words/use-book.ts";

const open = signal<LabWords>();

function keep({ lab }: { lab: LabWords }): LabWords {
  open.value = lab;
  return lab;
}

const BOOKS = {
  en: () => import("../../core/words/en/lab/index.ts").then(keep),
  ja: () => import("../../core/words/ja/lab/index.ts").then(keep),
};

/** Fetches the lab's wording: undefined while it loads, null if it cannot. */
export const useLabBook = (): LabWords | null | undefined => useBook(BOOKS);

/** The wording that `useLabBook` has fetched. Sheets are drawn outside the page, so it cannot be handed down. */
export function labWords(): LabWords {
  if (!open.value) throw new Error("The lab's wording has not been loaded");
  return open.value;
}
