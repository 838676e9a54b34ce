import "./notices.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { eventsOf } from "../../core/table/log.ts";
import { isLastRound, placed } from "../../core/table/standings.ts";
import { GAME_IDS, isFinished, playerOf } from "../../core/table/table.ts";
import { inOneLine, isolated } from "../../core/words/call.ts";
import { lastRoundCall } from "../../core/words/narration/last-round.ts";
import { kept } from "../storage.ts";
import { Button } from "../ui/controls/button.tsx";
import { Examples } from "../ui/pieces/dice.tsx";
import { words } from "../words/index.ts";
import type { Session } from "./session.ts";

/** The games that this browser's player needs no picture of. */
const known = kept("known-games", (stored) => GAME_IDS.filter((id) => Array.isArray(stored) && stored.includes(id)));

/** A player who has had this many bets or games settled has seen how the game goes. */
const RESULTS_TO_LEARN = 3;

/** Greets one of this browser's players who sat down after the first throw, until they are in the game. */
function welcomeOf({ table, game, mine, scene }: Session): string {
  const arrivals = scene.past.value.filter(({ before }) => before.throws > 0 && table.rounds <= before.rounds + 1);
  for (const { before, events } of arrivals) {
    const player = mine.value.find(({ id }) => eventsOf(events, "joined").some((event) => event.player === id));
    const hasPlayed = player && placed(game.rules, table).some((line) => line.player.id === player.id);
    if (player && !hasPlayed) return words().welcomeLate(isolated(player.name), before.rounds + 1);
  }
  return "";
}

/** Where the match has got to, in a line above the board. */
export function MatchNotice({ session }: { session: Session }): JSX.Element | null {
  const { table, game, me, reader } = session;
  if (isFinished(table)) return null;
  const isLast = isLastRound(game.rules, table);
  const text = inOneLine([
    welcomeOf(session),
    isLast ? lastRoundCall(words(), game.rules, table, me.value?.id ?? null, reader.value) : "",
    game.stakesNote?.(table, me.value) ?? "",
  ]);
  const isNews = isLast || game.stakesHaveRisen?.(table);
  return (
    <p class={`notice ${isNews || game.hasLayout ? "news" : ""} ${game.hasLayout ? "on-rail" : ""}`} role="status">
      {text}
    </p>
  );
}

/** The game's throws as a small picture, for a player who is new to it. */
export function Primer({ session: { table, game, mine, scene } }: { session: Session }): JSX.Element | null {
  const isShown = useSignal(!known.peek().includes(table.game));
  // A betting layout needs its height back as soon as there are bets to show and to pay. That is done at a throw,
  // because moving the layout at a tap would put another spot under the finger.
  const hasLearnt = mine.value.some(({ id, results, wins, losses }) =>
    game.hasLayout
      ? scene.past.value.some((beat) => beat.throw && Object.keys(playerOf(beat.before, id)?.bets ?? {}).length > 0)
      : (results ?? wins + losses) >= RESULTS_TO_LEARN,
  );
  useEffect(() => {
    if (hasLearnt || !isShown.value) known.value = [...new Set([...known.peek(), table.game])];
  }, [hasLearnt, isShown.value]);
  if (!isShown.value || hasLearnt || isFinished(table)) return null;
  return (
    <aside class="primer" aria-label={words().craps.howToPlay}>
      <Examples of={game.examples(table)} />
      <Button icon="close" label={words().gotIt} onPress={() => (isShown.value = false)} />
    </aside>
  );
}
