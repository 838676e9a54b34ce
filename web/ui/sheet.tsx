import "./lists.css";
import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words/index.ts";
import { Button } from "./controls/button.tsx";
import { recentPress } from "./controls/press.ts";
import { Icon } from "./icon.tsx";
import { closeSheet, overSheet } from "./open-sheet.ts";
import { Toast } from "./toast.tsx";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Stays in view under what scrolls. */
  readonly foot?: ComponentChildren;
}

/** The second half of a double tap on a sheet must not reach what lay under it. */
function shieldPage(): void {
  if (!recentPress.peek()) return;
  document.body.style.pointerEvents = "none";
  const stop = recentPress.subscribe((press) => {
    if (press) return;
    document.body.style.pointerEvents = "";
    stop();
  });
}

export function Sheet({ title, children, foot }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      // Closing it before it is removed is what hands the focus back.
      element?.close();
      shieldPage();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a tap on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && closeSheet()}
      onClick={({ target }) => target === dialog.current && !recentPress.peek() && closeSheet()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <Button look="icon" label={words().close} onPress={closeSheet}>
          <Icon name="close" />
        </Button>
      </div>
      {overSheet.value}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard too */}
      <section class="sheet-body" aria-label={title} tabIndex={0}>
        {children}
      </section>
      {foot && <div class="sheet-foot">{foot}</div>}
      <Toast />
    </dialog>
  );
}
