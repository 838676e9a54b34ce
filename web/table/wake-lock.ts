import type { ReadonlySignal } from "@preact/signals";

/** A phone that has been left on the table should still sleep in the end. */
const IDLE_MS = 5 * 60_000;

/** Keeps the screen on while `play` goes on changing. Returns the way to stop. Plain http has no wake lock. */
export function keepScreenAwake(play: ReadonlySignal<unknown>): () => void {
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
