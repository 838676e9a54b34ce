import "./toast.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Refusal } from "../../core/refusal.ts";
import { explain } from "../words/index.ts";

const SHOWN_MS = 6000;

const message = signal("");
let timer: number | undefined;

/** Tells the player something for a few seconds. An empty text takes the last one away. */
export function say(text: string): void {
  clearTimeout(timer);
  message.value = text;
  if (text) timer = setTimeout(() => say(""), SHOWN_MS);
}

/** Returns false, for whoever must report that the action failed. */
export function sayRefusal(refusal: Refusal): false {
  say(explain(refusal));
  return false;
}

export function Toast(): JSX.Element {
  return (
    <div class="toasts" role="alert">
      {message.value && <p class="toast paper">{message.value}</p>}
    </div>
  );
}
