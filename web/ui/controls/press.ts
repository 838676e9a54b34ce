import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

/** The last press by finger or mouse, for as long as another could be the second half of a double tap. */
export const recentPress = signal<{ readonly on: Element | null; readonly time: number } | null>(null);

/** Long enough to notice that the screen has changed. */
const GUARD_MS = 900;

/** Something has appeared by itself under a finger that was on its way to something else. */
export const isGuarded = signal(false);

let timer: number | undefined;
let guardTimer: number | undefined;

export function guardAgainstStrayTaps(): void {
  isGuarded.value = true;
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => (isGuarded.value = false), GUARD_MS);
}

/** Each stray tap renews the guard, since someone who is tapping + over and over has not looked up yet. */
function swallowStrayTap(event: MouseEvent): void {
  if (!isGuarded.peek() || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
  guardAgainstStrayTaps();
}

addEventListener("click", swallowStrayTap, { capture: true });

function notePress({ detail, target, timeStamp }: MouseEvent): void {
  // A key's click has no `detail`.
  if (detail === 0) return;
  recentPress.value = { on: target instanceof Element ? target.closest("button") : null, time: timeStamp };
  clearTimeout(timer);
  timer = setTimeout(() => (recentPress.value = null), DOUBLE_TAP_MS);
}

// On the window, so that a press has been handled before it is noted.
addEventListener("click", notePress);

/** Whether this control came so lately that a tap on it was meant for what it replaced. */
export function useIsNew(): boolean {
  const [bornAt] = useState(() => performance.now());
  const press = recentPress.value;
  return isGuarded.value || (press !== null && bornAt >= press.time);
}
