import type { JSX } from "preact";
import { LANGUAGES, type Language, language, switchTo, words } from "../../words/index.ts";
import { say } from "../toast.tsx";
import { Segments } from "./segments.tsx";

export function LanguageSwitch(): JSX.Element {
  return (
    <Segments
      label={words().language}
      options={Object.entries(LANGUAGES) as [Language, string][]}
      value={language()}
      onPick={(code) => switchTo(code).catch(() => say(words().notLoaded))}
    />
  );
}
