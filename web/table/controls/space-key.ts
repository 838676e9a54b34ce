import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { sheet } from "../../ui/open-sheet.ts";

/** Space presses this button, except on a control that was reached by keyboard, where it has its usual meaning. */
export function useSpaceKey(button: RefObject<HTMLButtonElement | null>): void {
  useEffect(() => {
    const stop = new AbortController();
    let pointedAt: Element | null = null;
    const onPointer = ({ target }: Event): void => {
      pointedAt = target instanceof Element ? target.closest("button") : null;
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Tab") pointedAt = null;
      if (event.key !== " " || sheet.value || (event.target !== document.body && event.target !== pointedAt)) return;
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) button.current?.click();
    };
    addEventListener("pointerdown", onPointer, stop);
    addEventListener("keydown", onKey, stop);
    addEventListener("keyup", onKey, stop);
    return () => stop.abort();
  }, [button]);
}
