import { signal } from "@preact/signals";
import { namesakeAt } from "../core/table/name.ts";
import type { Table } from "../core/table/table.ts";
import { loadText, save } from "./storage.ts";
import { words } from "./words/index.ts";

/** Drawn once, so that the suggestion stays put while the page is redrawn, and is the same in each language. */
const luck = Math.floor(Math.random() * 1000);

/** The name that this browser last played under. */
export const lastName = signal(loadText("name"));

export function rememberName(name: string): void {
  lastName.value = name;
  save("name", name);
}

/** A friendly name that nobody at this table has. */
export function suggestedName(table?: Table): string {
  const { first, second } = words().suggestions;
  const names = first.flatMap((adjective) => second.map((animal) => adjective + animal));
  const start = luck % names.length;
  return [...names.slice(start), ...names].find((name) => !table || !namesakeAt(table, name)) ?? "";
}

/** For a table that does not ask. */
export const usualName = (): string => lastName.value || suggestedName();
