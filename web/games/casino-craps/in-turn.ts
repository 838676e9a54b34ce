// A seven-out changes most of the felt. Drawn in one frame, that stalls a slow phone, so the parts take turns.
import { effect, untracked } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

const PARTS_IN_A_FRAME = 2;

const waiting = new Set<() => void>();

/** Once Preact's pending timer has changed the page, and the browser has drawn that. */
const afterDrawing = (then: () => void): unknown => setTimeout(() => requestAnimationFrame(() => setTimeout(then)));

/** The latest go first, so that a tapped spot does not wait behind the figures that it changes. */
function showNext(): void {
  for (const show of [...waiting].slice(-PARTS_IN_A_FRAME)) {
    waiting.delete(show);
    show();
  }
  if (waiting.size > 0) afterDrawing(showNext);
}

/** Follows `read` a few frames behind. It must give plain data, which may change only when a signal does. */
export function useInTurn<T>(read: () => T): T {
  // As text, a value that has not changed is equal to the last, and takes no turn.
  const [shown, setShown] = useState(() => JSON.stringify(untracked(read)));
  useEffect(() => {
    let latest = shown;
    const show = (): void => setShown(latest);
    return effect(() => {
      const text = JSON.stringify(read());
      if (text === latest) return;
      latest = text;
      if (waiting.size === 0) afterDrawing(showNext);
      waiting.add(show);
    });
  }, []);
  return JSON.parse(shown);
}
