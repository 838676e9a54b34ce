import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "../words/index.ts";
import { say } from "./toast.tsx";

/** The sheet that is open over the table. */
export const sheet = signal<JSX.Element | null>(null);

export function closeSheet(): void {
  sheet.value = null;
}

/** Opens a sheet, which may first have to be fetched. */
export async function openSheet(content: JSX.Element | Promise<JSX.Element>): Promise<void> {
  say("");
  try {
    sheet.value = await content;
  } catch {
    say(words().notLoaded);
  }
}
