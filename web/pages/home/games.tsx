import "./games.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { httpTransport, request } from "../../../core/client/http.ts";
import { resending } from "../../../core/client/transport.ts";
import { tablePath } from "../../../core/protocol/addresses.ts";
import type { TableReply } from "../../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import { readName } from "../../../core/table/name.ts";
import type { AskedSettings } from "../../../core/table/settings.ts";
import { GAME_IDS, type GameId } from "../../../core/table/table.ts";
import { inOneLine } from "../../../core/words/call.ts";
import { loadGame } from "../../games/index.ts";
import { lastName, rememberName, suggestedName } from "../../name.ts";
import { go } from "../../route.ts";
import { playHere, usualSettings } from "../../setup/usual.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { Confirm, openSheet } from "../../ui/sheet.tsx";
import { say, sayRefusal } from "../../ui/toast.tsx";
import { noteVisit } from "../../visits.ts";
import { words } from "../../words/index.ts";
import { keepOpened } from "../table/sent.ts";
import { Emblem } from "./emblem.tsx";

/** Opens a room with its first table, sits down as its owner, and goes there. */
async function openRoom(settings: AskedSettings, typed: string): Promise<Refusal | undefined> {
  const name = readName(typed);
  if (isRefusal(name)) return name;
  // The game's code comes while the room is being opened. If it fails to, the table's page asks again.
  loadGame(settings.game).catch(() => undefined);
  const body = { ...settings, room: { name: words().front.roomOf(name) } };
  const opened = await request<TableReply>(location.origin, "openTable", { body });
  if (isRefusal(opened)) return opened;

  const { id } = opened.table;
  const token = noteVisit(opened.table).spare;
  const seat = await resending(() => httpTransport(location.origin, id).sit(name, token));
  if (isRefusal(seat)) return seat;
  noteVisit(seat.table, { [seat.playerId]: token });
  rememberName(name);
  keepOpened(seat.table);
  go(tablePath(id));
}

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
    openSheet(import("../../setup/form.tsx").then(({ Setup }) => <Setup game={game} onOpen={open} />));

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
