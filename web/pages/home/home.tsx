import "./home.css";
import type { JSX } from "preact";
import { ABOUT_PATH, HERE_PATH } from "../../../core/protocol/addresses.ts";
import type { Language } from "../../../core/words/languages.ts";
import { Button, Link } from "../../ui/controls/button.tsx";
import { LanguageSwitch } from "../../ui/controls/language-switch.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { openSheet } from "../../ui/sheet.tsx";
import { language, words } from "../../words/index.ts";
import { Games } from "./games.tsx";
import { Places, type Resume } from "./places.tsx";

/** A card on the front page. Its words are here in every language, so that drawing it fetches nothing. */
export interface Door {
  readonly to: string;
  /** The heading that it stands under. */
  readonly row: "phone" | "study";
  /** An SVG path in a square of 32. */
  readonly drawing: string;
  readonly words: Readonly<Record<Language, { readonly name: string; readonly line: string }>>;
}

/** The front page, by what someone came for. */
export function Home({ doors, resumes }: { doors: readonly Door[]; resumes: readonly Resume[] }): JSX.Element {
  const t = words().front;
  useTitle(t.title);
  return (
    <main class="home">
      <header>
        <h1>Dicehall</h1>
        <p>{t.what}</p>
        <small>{t.tagline}</small>
      </header>
      <Places resumes={resumes} />
      <Games />
      {(["phone", "study"] as const).map((row) => (
        <nav key={row} class="doors" aria-label={t[row]}>
          <h2>{t[row]}</h2>
          <div>
            {row === "phone" && <Card to={HERE_PATH} drawing={PHONE_GOING_ROUND} {...t.passItRound} />}
            {doors
              .filter((door) => door.row === row)
              .map(({ to, drawing, words }) => (
                <Card key={to} to={to} drawing={drawing} {...words[language()]} />
              ))}
          </div>
        </nav>
      ))}
      <footer>
        <Button
          look="bare"
          onPress={() => openSheet(import("./paste-link.tsx").then(({ PasteLink }) => <PasteLink />))}
        >
          {t.paste.title}
        </Button>
        <Link look="bare" to={ABOUT_PATH}>
          {t.about}
        </Link>
        <LanguageSwitch />
      </footer>
    </main>
  );
}

const PHONE_GOING_ROUND = "M11 4h10v24H11zM15 24h2M6 11c-3 3-3 7 0 10m-4 0h4v-4M26 21c3-3 3-7 0-10m4 0h-4v4";

function Card({ to, drawing, name, line }: Record<"to" | "drawing" | "name" | "line", string>): JSX.Element {
  return (
    <Link look="bare" to={to}>
      <svg class="emblem" viewBox="0 0 32 32" aria-hidden="true">
        <path d={drawing} />
      </svg>
      <strong>{name}</strong> <span>{line}</span>
    </Link>
  );
}
