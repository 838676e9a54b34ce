import "./view.css";
import "./notices.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { eventsOf } from "../../core/table/log.ts";
import { isLastRound, placed } from "../../core/table/standings.ts";
import { GAME_IDS, isFinished, playerOf } from "../../core/table/table.ts";
import { inOneLine, isolated } from "../../core/words/call.ts";
import { lastRoundCall } from "../../core/words/narration/last-round.ts";
import { Announcer } from "../stage/caption.tsx";
import { kept } from "../storage.ts";
import { Button } from "../ui/controls/button.tsx";
import { Examples } from "../ui/pieces/dice.tsx";
import { words } from "../words/index.ts";
import { Seats } from "./players/seats.tsx";
import { startCues } from "./rail/cues.tsx";
import { Rail } from "./rail/rail.tsx";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  /** In place of the game's name. */
  readonly title?: string;
  /** Where the arrow of a table with no link leads. */
  readonly back?: string;
  /** In place of the seats. */
  readonly head?: ComponentChildren;
  /** In place of the game's own board. */
  readonly children?: ComponentChildren;
}

/** A whole table, filling the screen. It closes the session when it leaves the page. */
export function TableView({ session, title, back = "/", head, children }: Props): JSX.Element {
  const name = title ?? words().games[session.table.game].name;
  useEffect(() => () => session.close(), [session]);
  useEffect(() => startCues(session), [session]);
  const alarm = session.alarm.value;
  return (
    <div class="table" data-game={session.table.game}>
      <Rail session={session} title={name} back={back} />
      <main class="felt">
        <div class="alarms" role="alert">
          {alarm && <p class="alarm">{words().alarm(words().faults[alarm.fault], alarm.seq)}</p>}
          {session.live.status.value === "lost" && <p class="lost">{words().lost}</p>}
        </div>
        {head === undefined ? <Seats session={session} /> : head}
        {!session.guided && <MatchNotice session={session} isOnRail={!!session.game.hasLayout && !children} />}
        {!session.guided && <Primer session={session} />}
        {children ?? <session.game.Board session={session} />}
        <Announcer scene={session.scene} />
      </main>
    </div>
  );
}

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
function MatchNotice({ session, isOnRail }: { session: Session; isOnRail: boolean }): JSX.Element | null {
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
    <p class={`notice ${isNews || isOnRail ? "news" : ""} ${isOnRail ? "on-rail" : ""}`} role="status">
      {text}
    </p>
  );
}

/** The game's throws as a small picture, for a player who is new to it. */
function Primer({ session: { table, game, mine, scene } }: { session: Session }): JSX.Element | null {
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
