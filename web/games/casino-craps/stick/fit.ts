import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

function fit(room: HTMLElement, wanted: readonly string[]): void {
  function fitsWithout(parts: readonly string[]): boolean {
    room.dataset.without = parts.join(" ");
    return (room.firstElementChild?.clientHeight ?? 0) <= room.clientHeight;
  }
  if (fitsWithout([])) return;
  let without = wanted;
  for (const part of wanted) {
    const rest = without.filter((each) => each !== part);
    if (fitsWithout(rest)) without = rest;
  }
  room.dataset.without = without.join(" ");
}

/**
 * Keeps an element's one child within its height, by leaving out whole parts and never by cutting one. The parts are
 * given most wanted first. Those with no room are named in `data-without`, for the style sheet to hide.
 */
export function useFit(wanted: readonly string[]): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const room = element.current;
    if (!room) return;
    const refit = (): void => fit(room, wanted);
    const [resized, changed] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resized.observe(room);
    changed.observe(room, { subtree: true, childList: true, characterData: true });
    return () => {
      resized.disconnect();
      changed.disconnect();
    };
  }, [wanted]);
  return element;
}
