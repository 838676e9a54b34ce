import "./rail.css";
import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { REACTIONS, type Reaction, WATCHERS_COUNTED } from "../../../core/protocol/messages.ts";
import { lastRoundOf } from "../../../core/table/standings.ts";
import { Button, Link } from "../../ui/controls/button.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { show } from "../show.ts";
import { isLookingAway, isWaitedFor } from "./cues.tsx";

function notesOf({ table, game, live, guided }: Session): string {
  const last = lastRoundOf(game.rules, table);
  const t = words();
  const watchers = live.presence.value?.watchers ?? 0;
  const notes = [
    last && !table.podium && t.roundOf(table.rounds + 1, last),
    !table.fair && (guided?.script ? t.scriptedDice : t.realDice),
    watchers > 0 && t.watching(watchers, watchers >= WATCHERS_COUNTED),
  ];
  return notes.filter(Boolean).join(" · ");
}

export function Rail({ session, title, back }: { session: Session; title: string; back: string }): JSX.Element {
  const t = words();
  const { table, guided, venue } = session;
  const isCalling = useComputed(() => isLookingAway.value && isWaitedFor(session)).value;
  const isOver = !guided && (table.podium || table.rematch !== null);
  useTitle(isCalling ? `● ${t.yourTurn}` : title);
  return (
    <header class="rail">
      {guided && <Link icon="back" to={back} label={t.goBack} />}
      <h1>
        {title} <small>{notesOf(session)}</small>
      </h1>
      {venue.isOnline && session.me.value && <Reactions onPick={(emoji) => session.client.react(emoji)} />}
      <Button look="bare" class={isOver ? "gold" : ""} onPress={() => show(session, isOver ? "standings" : "rules")}>
        {isOver ? t.result : t.rules}
      </Button>
      {!guided && (
        <Button look="bare" class={isOver ? "" : "gold"} onPress={() => show(session, "invite")}>
          {t.invite}
        </Button>
      )}
      <Button icon="menu" label={t.menu} onPress={() => show(session, "menu")} />
    </header>
  );
}

/** The list of reactions is opened and closed by hand, since iOS 16 has no Popover. */
function Reactions({ onPick }: { onPick: (emoji: Reaction) => void }): JSX.Element {
  const isOpen = useSignal(false);
  const whole = useRef<HTMLDivElement>(null);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };

  useEffect(() => {
    if (!isOpen.value) return;
    const stop = new AbortController();
    const isOutside = ({ target }: Event): boolean => !(target instanceof Node && whole.current?.contains(target));
    addEventListener("pointerdown", (event) => isOutside(event) && toggle(), stop);
    addEventListener("keydown", ({ key }) => key === "Escape" && toggle(), stop);
    return () => stop.abort();
  }, [isOpen.value]);

  function pick(emoji: Reaction): void {
    onPick(emoji);
    toggle();
  }

  return (
    <div ref={whole} class="react">
      <Button icon="smile" label={words().react} expanded={isOpen.value} onPress={toggle} />
      {isOpen.value && (
        <div class="reactions panel">
          {REACTIONS.map((emoji) => (
            <button key={emoji} type="button" onClick={() => pick(emoji)}>
              {emoji}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
