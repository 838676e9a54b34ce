import { book } from "../../words/index.ts";

export const challengeWords = book({
  en: async () => (await import("../../../core/extras/challenge/words/en.ts")).challenge,
  ja: async () => (await import("../../../core/extras/challenge/words/ja.ts")).challenge,
});
