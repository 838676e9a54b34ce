import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

/** The last press by finger or mouse, for as long as another could be the second half of a double tap. */
export const recentPress = signal<{ readonly on: Element | null; readonly time: number } | null>(null);

let timer: number | undefined;

function notePress({ detail, target, timeStamp }: MouseEvent): void {
  // A key's click has no `detail`.
  if (detail === 0) return;
  recentPress.value = { on: target instanceof Element ? target.closest("button") : null, time: timeStamp };
  clearTimeout(timer);
  timer = setTimeout(() => {
    recentPress.value = null;
  }, DOUBLE_TAP_MS);
}

// On the window, so that a press has been handled before it is noted.
addEventListener("click", notePress);

/** Whether this control came in answer to a press so lately that a tap on it was meant for what it replaced. */
export function useIsNew(): boolean {
  const [bornAt] = useState(() => performance.now());
  const press = recentPress.value;
  return press !== null && bornAt >= press.time;
}
