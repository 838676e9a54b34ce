import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Refusal } from "../../worker/rules/refusal.ts";
import { UNREACHABLE } from "../net/api.ts";
import { words } from "../words/index.ts";

const SHOWN_MS = 6000;

const message = signal("");
let timer: number | undefined;

/** Tells the player something for a few seconds. An empty text takes the last one away. */
export function say(text: string): void {
  clearTimeout(timer);
  message.value = text;
  if (text) timer = setTimeout(() => say(""), SHOWN_MS);
}

export const refusalText = (refusal: Refusal): string =>
  refusal === UNREACHABLE ? words().unreachable : words().refusal(refusal);

export function Toast(): JSX.Element {
  return <div role="alert">{message.value && <p class="toast">{message.value}</p>}</div>;
}
