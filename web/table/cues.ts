import { effect, signal } from "@preact/signals";
import { closeSheet } from "../parts/open-sheet.ts";
import { words } from "../words/index.ts";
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
  if (linked) void show(session, "linkedRound");

  const stops = [
    effect(() => {
      const myTurn = session.mine.value.some(({ id }) => session.awaited.includes(id));
      const calling = hidden.value && myTurn && !stage.busy.value;
      document.title = `${calling ? `● ${words().yourTurn}` : words().games[session.table.game].name} · Dicehall`;
    }),
    effect(() => {
      // The podium waits until the throw that ended the match has been read.
      if (stage.busy.value || stage.reading.value || session.table.podium === onPodium) return;
      onPodium = session.table.podium;
      if (onPodium) void show(session, "standings");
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
