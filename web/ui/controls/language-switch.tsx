import type { JSX } from "preact";
import { CODES, LANGUAGES } from "../../../core/words/languages.ts";
import { choose, language, words } from "../../words/index.ts";
import { say } from "../toast.tsx";
import { Segments } from "./field.tsx";

export function LanguageSwitch(): JSX.Element {
  return (
    <Segments
      label={words().language}
      options={CODES.map((code) => [code, LANGUAGES[code].name] as const)}
      value={language()}
      onPick={(code) => choose(code).catch(() => say(words().notLoaded))}
    />
  );
}
