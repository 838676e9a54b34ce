import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words/index.ts";
import { Icon } from "./icon.tsx";
import { closeSheet } from "./open-sheet.ts";
import { Toast } from "./toast.tsx";

export function Sheet({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed is what hands the focus back.
    return () => element?.close();
  }, []);
  const dismiss = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a tap on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && closeSheet()}
      onClick={({ target }) => target === dialog.current && dismiss()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <button type="button" class="icon" aria-label={words().close} onClick={dismiss}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard too */}
      <section class="sheet-body" aria-label={title} tabIndex={0}>
        {children}
      </section>
      <Toast />
    </dialog>
  );
}
