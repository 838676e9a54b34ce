import type { JSX } from "preact";
import { lessonPath, OWN_TABLE_PATH, PLAIN_GAMES_PATH } from "../../../core/extras/learn/addresses.ts";
import { LESSON_IDS } from "../../../core/extras/learn/lessons.ts";
import { path } from "../../route.ts";
import { book } from "../../words/book.ts";
import { Contents } from "./contents.tsx";
import { PlainGames } from "./games/games.tsx";
import { Lesson } from "./lesson.tsx";
import { OwnTable } from "./own-table.tsx";

const learnWords = book({
  en: async () => (await import("../../../core/extras/learn/words/en/index.ts")).learn,
  ja: async () => (await import("../../../core/extras/learn/words/ja/index.ts")).learn,
});

export const books = [learnWords];

export default function Learn(): JSX.Element {
  const t = learnWords();
  const lesson = LESSON_IDS.find((each) => lessonPath(each) === path.value);
  if (lesson) return <Lesson key={lesson} t={t} lesson={lesson} />;
  if (path.value === PLAIN_GAMES_PATH) return <PlainGames t={t.plainGames} />;
  return path.value === OWN_TABLE_PATH ? <OwnTable t={t} /> : <Contents t={t} />;
}
