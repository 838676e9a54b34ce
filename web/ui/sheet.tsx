import "./sheet.css";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSheetOpen } from "../route.ts";
import { words } from "../words/index.ts";
import { Button, Buttons } from "./controls/button.tsx";
import { recentPress } from "./controls/press.ts";
import { say, Toast } from "./toast.tsx";

const content = signal<JSX.Element | null>(null);

/** The sheet that is open over the page. Back closes it. */
export const sheet = computed(() => (isSheetOpen.value ? content.value : null));

/** What cannot wait until a sheet is closed, such as a countdown. Any sheet shows it. */
export const overSheet = signal<JSX.Element | null>(null);

export function closeSheet(): void {
  isSheetOpen.value = false;
}

/** Opens a sheet, which may be on its way with its code. With null, there is nothing to open. */
export async function openSheet(coming: JSX.Element | null | Promise<JSX.Element | null>): Promise<void> {
  say("");
  try {
    content.value = await coming;
    isSheetOpen.value = content.value !== null;
  } catch {
    say(words().notLoaded);
  }
}

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Stays in view under what scrolls. */
  readonly foot?: ComponentChildren;
  /** The words on a gold button at the foot that closes the sheet. */
  readonly done?: string;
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

export function Sheet({ title, children, foot, done }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      // A dialog hands the focus back only if it is closed before it is removed.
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
        <Button icon="close" label={words().close} onPress={closeSheet} />
      </div>
      {overSheet.value}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard too */}
      <section class="sheet-body" aria-label={title} tabIndex={0}>
        {children}
      </section>
      {(foot || done) && (
        <div class="sheet-foot">
          {foot}
          {done && (
            <Button look="action" onPress={closeSheet}>
              {done}
            </Button>
          )}
        </div>
      )}
      <Toast />
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly onYes: () => unknown;
}

/** A sheet that asks before something that cannot be taken back. */
export function Confirm({ title, text, yes, onYes }: ConfirmProps): JSX.Element {
  function agree(): void {
    closeSheet();
    onYes();
  }
  return (
    <Sheet title={title}>
      <p>{text}</p>
      <Buttons>
        <Button onPress={closeSheet}>{words().cancel}</Button>
        <Button look="action" onPress={agree}>
          {yes}
        </Button>
      </Buttons>
    </Sheet>
  );
}
