import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isGuarded } from "../../ui/controls/press.ts";
import type { Flick } from "./recording.ts";

/** A flick is judged by the finger's last stretch, of this many milliseconds. */
const STRETCH_MS = 100;
/** In pixels a millisecond. Anything slower is a tap, and anything faster is as hard as dice can be thrown. */
const SPEED = { least: 0.2, most: 2.2 } as const;

type Touch = Pick<PointerEvent, "clientX" | "clientY" | "timeStamp">;

export function flickOf(path: readonly Touch[], end: Touch): Flick | undefined {
  // A busy phone reports few moves, and then the last one stands for the stretch.
  const start = path.find(({ timeStamp }) => end.timeStamp - timeStamp <= STRETCH_MS) ?? path.at(-1) ?? end;
  const [x, y] = [end.clientX - start.clientX, start.clientY - end.clientY];
  const speed = Math.hypot(x, y) / Math.max(16, end.timeStamp - start.timeStamp);
  if (speed < SPEED.least) return;
  return { heading: Math.atan2(y, x), strength: Math.min(1, (speed - SPEED.least) / (SPEED.most - SPEED.least)) };
}

type Handlers = Pick<JSX.IntrinsicElements["canvas"], `on${`Pointer${"Down" | "Move" | "Up" | "Cancel"}` | "Click"}`>;

/** A press takes up the dice, and letting go throws them. When they cannot be thrown, a tap skips. */
export function useGrip(
  onThrow: ((flick: Flick | undefined) => void) | undefined,
  onSkip: (() => void) | undefined,
): [isHeld: boolean, handlers: Handlers] {
  const [isHeld, setHeld] = useState(false);
  const grip = useRef<{ pointer: number; path: Touch[] } | undefined>(undefined);
  const handlers: Handlers = {
    onPointerDown(event) {
      if (!event.isPrimary) return;
      const takes = onThrow && event.button === 0 && !isGuarded.peek();
      grip.current = takes ? { pointer: event.pointerId, path: [event] } : undefined;
      if (takes) event.currentTarget.setPointerCapture(event.pointerId);
      setHeld(Boolean(takes));
    },
    onPointerMove(event) {
      if (event.buttons > 0 && event.pointerId === grip.current?.pointer) grip.current.path.push(event);
    },
    onPointerUp(event) {
      if (event.pointerId !== grip.current?.pointer) return;
      setHeld(false);
      onThrow?.(flickOf(grip.current.path, event));
    },
    onPointerCancel: () => setHeld(false),
    onClick: () => grip.current || onSkip?.(),
  };
  return [isHeld && onThrow !== undefined, handlers];
}
