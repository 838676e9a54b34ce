import "./drills.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DRILL_PATH } from "../../../../core/extras/learn/addresses.ts";
import { path } from "../../../route.ts";
import { book } from "../../../words/book.ts";
import { Drilling } from "./drilling.tsx";
import { Chooser, savedDrill, startDrill } from "./scores.tsx";

const drillWords = book({
  en: async () => (await import("../../../../core/extras/learn/words/en/drills.ts")).drills,
  ja: async () => (await import("../../../../core/extras/learn/words/ja/drills.ts")).drills,
});

export const books = [drillWords];

export default function Drills(): JSX.Element | null {
  const t = drillWords();
  const drill = savedDrill.value;
  const isDrilling = path.value === DRILL_PATH;
  useLayoutEffect(() => {
    if (isDrilling && !drill) startDrill();
  }, [isDrilling, drill]);
  if (!isDrilling) return <Chooser t={t} />;
  return drill && <Drilling t={t} drill={drill} />;
}
