import { computed, effect, signal } from "@preact/signals";
import { deadlineOf } from "../../core/table/clock.ts";
import { closeSheet, sheet } from "../parts/open-sheet.ts";
import { say } from "../parts/toast.tsx";
import { prepareSound } from "../stage/sound.ts";
import { words } from "../words/index.ts";
import { listenForSpace } from "./action.tsx";
import { followRematch } from "./arrive.ts";
import type { Session } from "./session.ts";
import { show } from "./show.ts";

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  hidden.value = document.hidden;
});

/** Starts what a table does by itself, outside its drawing. Returns the way to stop it. */
export function startCues(session: Session): () => void {
  const { stage } = session.scene;
  const hadRematch = session.table.rematch !== null;
  let following = false;
  const linked = new URLSearchParams(location.search).has("round");
  let onPodium = hadRematch || linked;
  let podiumDue = false;
  const myTurn = computed(() => !stage.busy.value && session.mine.value.some(({ id }) => session.awaited.includes(id)));
  const onTheClock = computed(() => myTurn.value && deadlineOf(session.table) !== null);
  if (linked) void show(session, "linkedRound");

  const stops = [
    listenForSpace(),
    effect(prepareSound),
    effect(() => {
      const title = hidden.value && myTurn.value ? `● ${words().yourTurn}` : words().games[session.table.game].name;
      document.title = `${title} · Dicehall`;
    }),
    // A sheet hides the countdown.
    effect(() => (sheet.value && onTheClock.value ? say(words().yourTurn) : undefined)),
    effect(() => {
      const { podium } = session.table;
      podiumDue ||= podium && !onPodium;
      onPodium = podium;
      // It waits until the throw that ended the match has been read.
      if (stage.reading.value || !podiumDue) return;
      podiumDue = false;
      void show(session, "standings");
    }),
    effect(() => {
      if (!session.table.rematch || hadRematch || following) return;
      following = true;
      void followRematch(session);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    closeSheet();
    document.title = "Dicehall";
  };
}
