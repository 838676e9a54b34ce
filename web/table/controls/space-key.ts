import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { sheet } from "../../ui/sheet.tsx";

/** Space presses this button, except on a control that was reached by keyboard, where it has its usual meaning. */
export function useSpaceKey(button: RefObject<HTMLButtonElement | null>): void {
  useEffect(() => {
    const stop = new AbortController();
    // Closing a sheet hands the focus back to its button, which nobody who uses a finger or a mouse has chosen.
    let isPointing = false;
    const onPointer = (): void => {
      isPointing = true;
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Tab") isPointing = false;
      const isFree = event.target === document.body || (isPointing && event.target instanceof HTMLButtonElement);
      if (event.key !== " " || sheet.value || !isFree) return;
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) button.current?.click();
    };
    addEventListener("pointerdown", onPointer, stop);
    addEventListener("keydown", onKey, stop);
    addEventListener("keyup", onKey, stop);
    return () => stop.abort();
  }, [button]);
}
