import { useLoaded } from "../ui/use-loaded.ts";
import { type Language, language } from "./index.ts";

/** Wording that only one part of the site needs, in the language in use: undefined while it loads, null if it cannot. */
export function useBook<Book>(books: Readonly<Record<Language, () => Promise<Book>>>): Book | null | undefined {
  return useLoaded(books[language()], language());
}
