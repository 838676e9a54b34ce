import "./games.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Refusal } from "../../../core/refusal.ts";
import type { AskedSettings } from "../../../core/table/settings.ts";
import { GAME_IDS, type GameId } from "../../../core/table/table.ts";
import { inOneLine } from "../../../core/words/call.ts";
import { lastName, suggestedName } from "../../name.ts";
import { playHere, usualSettings } from "../../setup/usual.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { Confirm, openFetched, openSheet } from "../../ui/sheet.tsx";
import { say, sayRefusal } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import { Emblem } from "./emblem.tsx";
import { openRoom } from "./open.ts";

function offerHere(settings: AskedSettings, { reason }: Refusal): void {
  const t = words().front.noServer;
  const text = inOneLine([reason === "quotaSpent" ? t.quotaSpent : t.unreachable, t.instead]);
  void openSheet(<Confirm title={t.title} text={text} yes={t.yes} onYes={() => playHere(settings)} />);
}

/** One tap on a game opens a table on the server, ready to share. */
export function Games(): JSX.Element {
  const t = words();
  const typed = useSignal(lastName.peek());
  const opening = useSignal<GameId | null>(null);
  const list = useRef<HTMLUListElement>(null);

  async function open(settings: AskedSettings): Promise<void> {
    if (opening.value) return;
    opening.value = settings.game;
    const refusal = await openRoom(settings, typed.value.trim() || suggestedName());
    if (refusal?.code === "unavailable") offerHere(settings, refusal);
    else if (refusal) sayRefusal(refusal);
    else say("");
    opening.value = null;
  }

  const setUp = (game: GameId): unknown =>
    openFetched(import("../../setup/setup.tsx"), ({ Setup }) => <Setup game={game} onOpen={open} />);

  /** Enter in the name field cannot know which game is wanted, so it closes the phone's keyboard and focuses the first. */
  function goOn(event: Event): void {
    event.preventDefault();
    list.current?.querySelector("button")?.focus();
  }

  return (
    <section class="with-friends">
      <header>
        <h2>{t.front.friends}</h2>
        <small>{t.front.howTo}</small>
      </header>
      <form onSubmit={goOn}>
        <Field label={t.yourName} text={typed} placeholder={suggestedName()} />
      </form>
      <ul ref={list} class="games">
        {GAME_IDS.map((game) => (
          <li key={game}>
            <button
              type="button"
              class="card bare"
              aria-busy={opening.value === game}
              onClick={() => open(usualSettings(game))}
            >
              <Emblem of={game} />
              <strong>{t.games[game].name}</strong> <span>{t.games[game].line}</span>
            </button>
            <Button
              icon="sliders"
              class="set-up"
              label={t.front.setUpGame(t.games[game].name)}
              onPress={() => setUp(game)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
