import type { JSX } from "preact";
import { path } from "../route.ts";
import { Reload } from "../ui/message.tsx";
import { book } from "../words/book.ts";
import { bowlWords } from "../words/index.ts";
import { useBook } from "../words/use-book.ts";
import { Bouts } from "./bout.tsx";
import { Hall } from "./hall.tsx";
import { BOUT_PATH } from "./paths.ts";

const challengeWords = book({
  en: async () => (await import("../../core/words/en/challenge.ts")).challenge,
  ja: async () => (await import("../../core/words/ja/challenge.ts")).challenge,
});

export default function Challenge(): JSX.Element | null {
  const t = useBook(challengeWords);
  const bowl = useBook(bowlWords);
  if (!t || !bowl) return t === null || bowl === null ? <Reload /> : null;
  return path.value === BOUT_PATH ? <Bouts t={t} /> : <Hall t={t} />;
}
