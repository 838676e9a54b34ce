import { isolated } from "../../../core/words/call.ts";
import { book } from "../../words/book.ts";
import { contest } from "./saved.ts";

export const whoLosesWords = book({
  en: async () => (await import("../../../core/extras/who-loses/words/en.ts")).whoLoses,
  ja: async () => (await import("../../../core/extras/who-loses/words/ja.ts")).whoLoses,
});

export const nameOf = (person: number): string =>
  isolated(contest.value.names[person]?.trim() || whoLosesWords().numbered(person + 1));
