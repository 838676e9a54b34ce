import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { isSheetOpen } from "../route.ts";
import { words } from "../words/index.ts";
import { say } from "./toast.tsx";

const content = signal<JSX.Element | null>(null);

/** The sheet that is open over the page. Back closes it. */
export const sheet = computed(() => (isSheetOpen.value ? content.value : null));

/** What cannot wait until a sheet is closed, such as a countdown. Any sheet shows it. */
export const overSheet = signal<JSX.Element | null>(null);

export function closeSheet(): void {
  isSheetOpen.value = false;
}

type Coming = JSX.Element | null | Promise<JSX.Element | null>;

/** Opens a sheet whose code is on its way. */
export function openFetched<Module>(module: Promise<Module>, sheetIn: (module: Module) => Coming): Promise<void> {
  return openSheet(module.then(sheetIn));
}

export async function openSheet(coming: Coming): Promise<void> {
  say("");
  try {
    content.value = await coming;
    isSheetOpen.value = content.value !== null;
  } catch {
    say(words().notLoaded);
  }
}
