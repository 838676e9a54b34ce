import "./rail.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { WATCHERS_COUNTED } from "../../../core/protocol/messages.ts";
import { lastRoundOf } from "../../../core/table/match.ts";
import { Button, Link } from "../../ui/controls/button.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { words } from "../../words/index.ts";
import { Reactions } from "../players/reactions.tsx";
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
