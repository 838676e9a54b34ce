import { useRef } from "preact/hooks";

const HOLD_MS = 500;

type Handlers = Record<
  `on${"PointerDown" | "PointerUp" | "PointerLeave" | "PointerCancel" | "TouchEnd" | "ContextMenu" | "Click"}`,
  (event: UIEvent) => void
>;

/** Tells a tap from a long press. iOS never fires `contextmenu`, so the press is timed. */
export function useLongPress(onTap: (event: UIEvent) => void, onHold: (event: UIEvent) => void): Handlers {
  const press = useRef({ timer: 0, isHeld: false }).current;
  const cancel = (): void => clearTimeout(press.timer);
  function hold(event: UIEvent): void {
    cancel();
    press.isHeld = true;
    onHold(event);
  }
  return {
    onPointerDown(event): void {
      cancel();
      press.isHeld = false;
      press.timer = setTimeout(() => hold(event), HOLD_MS);
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
    onPointerCancel: cancel,
    // Otherwise the lifted finger would click on the sheet that has opened under it.
    onTouchEnd: (event) => press.isHeld && event.preventDefault(),
    onContextMenu(event): void {
      event.preventDefault();
      hold(event);
    },
    // A key's click has no `detail`, and follows no press.
    onClick: (event) => (!press.isHeld || event.detail === 0) && onTap(event),
  };
}
