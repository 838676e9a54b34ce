import type { JSX } from "preact";
import { IDLE_DAYS } from "../../../core/table/limits.ts";
import { Screen } from "../../ui/screen.tsx";
import { book } from "../../words/index.ts";

const aboutWords = book({
  en: async () => (await import("../../../core/words/en/about.ts")).about,
  ja: async () => (await import("../../../core/words/ja/about.ts")).about,
});

export const books = [aboutWords];

export default function About(): JSX.Element {
  const t = aboutWords();
  // The Worker puts the source's address in the page, if whoever runs the site has set one.
  const source = document.querySelector<HTMLMetaElement>('meta[name="source"]')?.content;
  return (
    <Screen title={t.title}>
      <div class="columns">
        <article class="panel stack">
          <h2>{t.money.title}</h2>
          <p>{t.money.text}</p>
          <h2>{t.stored.title}</h2>
          <p>{t.stored.none}</p>
          <h3>{t.stored.server}</h3>
          <p>{t.stored.onServer(IDLE_DAYS)}</p>
          <h3>{t.stored.device}</h3>
          <p>{t.stored.onDevice}</p>
          <p>{t.stored.cookie}</p>
          <h2>{t.source.title}</h2>
          <p>{t.source.text}</p>
          <p>{source ? <a href={source}>{source}</a> : t.source.unknown}</p>
        </article>
      </div>
    </Screen>
  );
}
