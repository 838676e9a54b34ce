import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { deadlineOf } from "../../../core/table/clock.ts";
import { isFinished, peoplePresent } from "../../../core/table/table.ts";
import { prepareSound, ring } from "../../stage/sound.ts";
import { overSheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import { Countdown } from "../players/countdown.tsx";
import type { Session } from "../session.ts";
import { ClaimNotice } from "./claim-notice.tsx";

export const isLookingAway = signal(document.hidden);
for (const change of ["visibilitychange", "blur", "focus"]) {
  addEventListener(change, () => {
    isLookingAway.value = document.hidden || !document.hasFocus();
  });
}

function isMyTurn(session: Session): boolean {
  return !session.scene.stage.busy.value && session.mine.value.some(({ id }) => session.awaited.includes(id));
}

/** Whether people on other phones are waiting for this one. */
export function isWaitedFor(session: Session): boolean {
  const { table, mine } = session;
  const hasCompany = peoplePresent(table).some((player) => !mine.value.includes(player));
  return hasCompany && !isFinished(table) && (isMyTurn(session) || myDeadline(session) !== undefined);
}

/** The deadline that this browser's players must mind, and what it is for. */
function myDeadline(session: Session): [number, string] | undefined {
  const { table, game, mine, live } = session;
  const turnEnds = isMyTurn(session) && deadlineOf(table);
  if (turnEnds) return [turnEnds, words().yourTurn];
  const [bettingEnds] = mine.value.flatMap((player) => game.bettingEnds?.(table, player) ?? []);
  return bettingEnds && bettingEnds > live.now.value ? [bettingEnds, words().timeToBet] : undefined;
}

/** Starts what any table does by itself, outside its drawing. Returns the way to stop it. */
export function startCues(session: Session): () => void {
  const deadline = computed(() => myDeadline(session));
  const isAwaited = computed(() => isWaitedFor(session));
  const listening = new AbortController();
  function wake(): void {
    if (document.hidden) return;
    session.client.wake();
    session.seats.recall();
  }
  for (const waking of ["online", "visibilitychange"]) addEventListener(waking, wake, listening);

  const stops = [
    effect(prepareSound),
    isAwaited.subscribe((is) => is && isLookingAway.peek() && ring()),
    keepScreenAwake(session.scene.stage.table),
    effect(() => {
      const [time, label] = deadline.value ?? [];
      overSheet.value = (
        <>
          {time && <Countdown live={session.live} until={time} label={label} />}
          <ClaimNotice session={session} />
        </>
      );
    }),
  ];
  return () => {
    listening.abort();
    for (const stop of stops) stop();
    overSheet.value = null;
  };
}

/** A phone that has been left on the table should still sleep in the end. */
const IDLE_MS = 5 * 60_000;

/** Keeps the screen on while `play` goes on changing. Returns the way to stop. Plain http has no wake lock. */
function keepScreenAwake(play: ReadonlySignal<unknown>): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let timer: number | undefined;

  function release(): void {
    clearTimeout(timer);
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
  function hold(): void {
    // The browser lets go of a hidden page's lock.
    if (document.hidden) {
      release();
      return;
    }
    // A refusal is forgotten, so that the next tap asks again: WebKit grants a first lock only after a tap.
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    clearTimeout(timer);
    timer = setTimeout(release, IDLE_MS);
  }

  const listening = new AbortController();
  document.addEventListener("visibilitychange", hold, listening);
  document.addEventListener("click", hold, listening);
  const stop = play.subscribe(hold);
  return () => {
    listening.abort();
    stop();
    release();
  };
}
