import type { Refusal } from "../../core/protocol/refusal.ts";
import { refusalText } from "../../core/words/refusal.ts";
import { sheetWords, words } from "./index.ts";

/** A refusal in the language in use. A lost connection is told without fetching any wording. */
export async function explain(refusal: Refusal): Promise<string> {
  if (refusal.reason === "unreachable" || refusal.reason === "outdated") return words()[refusal.reason];
  return sheetWords.load().then(
    ({ refusals }) => refusalText(words(), refusals, refusal),
    () => words().notLoaded,
  );
}
