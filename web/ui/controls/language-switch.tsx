import type { JSX } from "preact";
import { choose, LANGUAGES, type Language, language } from "../../words/book.ts";
import { words } from "../../words/index.ts";
import { say } from "../toast.tsx";
import { Segments } from "./segments.tsx";

export function LanguageSwitch(): JSX.Element {
  return (
    <Segments
      label={words().language}
      options={Object.entries(LANGUAGES) as [Language, string][]}
      value={language()}
      onPick={(code) => choose(code).catch(() => say(words().notLoaded))}
    />
  );
}
