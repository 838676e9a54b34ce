import "./learn.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lessonPath, PLAIN_GAMES_PATH } from "../../../core/extras/learn/addresses.ts";
import { LESSON_IDS } from "../../../core/extras/learn/lessons.ts";
import { go, path } from "../../route.ts";
import { book } from "../../words/book.ts";
import { Contents } from "./contents.tsx";
import { Lesson } from "./lesson.tsx";
import { PlainGames } from "./plain-games.tsx";

const learnWords = book({
  en: async () => (await import("../../../core/extras/learn/words/en/index.ts")).learn,
  ja: async () => (await import("../../../core/extras/learn/words/ja/index.ts")).learn,
});

export const books = [learnWords];

export default function Learn(): JSX.Element | null {
  const t = learnWords();
  // Links from release 1.2.0 name a page of Learn that only led to the lab.
  const hasMoved = path.value === "/learn/own";
  useLayoutEffect(() => {
    if (hasMoved) go("/lab", "replaceState");
  }, [hasMoved]);
  if (hasMoved) return null;
  const lesson = LESSON_IDS.find((each) => lessonPath(each) === path.value);
  if (lesson) return <Lesson key={lesson} t={t} lesson={lesson} />;
  if (path.value === PLAIN_GAMES_PATH) return <PlainGames t={t.plainGames} />;
  return <Contents t={t} />;
}
