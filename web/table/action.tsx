import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { sheet } from "../parts/open-sheet.ts";
import type { Prompt } from "./prompt.ts";

const DOUBLE_TAP_MS = 400;

/** These buttons change their meaning once they are pressed, so the second half of a double tap must do nothing. */
const settling = signal(false);

/** Notes a press by finger or mouse. A key's has no `detail`. */
export function notePress({ detail }: UIEvent): void {
  if (detail === 0) return;
  settling.value = true;
  setTimeout(() => {
    settling.value = false;
  }, DOUBLE_TAP_MS);
}

export function Action({ prompt, class: kind }: { prompt: Prompt; class: string }): JSX.Element {
  function press(event: UIEvent): void {
    if (settling.value || !prompt.act) return;
    notePress(event);
    // With very large text the dice may be a screen away from the button.
    if (prompt.throws) document.querySelector(".surface")?.scrollIntoView({ block: "nearest" });
    prompt.act();
  }
  // `disabled` would drop the keyboard's focus each time that the turn passes.
  return (
    <button
      type="button"
      class={`${kind} ${prompt.act ? "" : "idle"}`}
      aria-disabled={settling.value || !prompt.act}
      onClick={press}
    >
      {prompt.label}
    </button>
  );
}

/** Space is the action button, except on a control that was reached by keyboard, where it has its usual meaning. */
export function listenForSpace(): () => void {
  const stop = new AbortController();
  let pointedAt: Element | null = null;
  const onPointer = ({ target }: Event): void => {
    pointedAt = target instanceof Element ? target.closest("button") : null;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab") pointedAt = null;
    if (event.key !== " " || sheet.value || (event.target !== document.body && event.target !== pointedAt)) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) document.querySelector<HTMLElement>(".controls .action")?.click();
  };
  addEventListener("pointerdown", onPointer, stop);
  addEventListener("keydown", onKey, stop);
  addEventListener("keyup", onKey, stop);
  return () => stop.abort();
}
