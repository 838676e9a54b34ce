import { type Signal, signal } from "@preact/signals";

const PREFIX = "dicehall.";

/** Where the browser refuses storage, as in some chat apps, a seat still lasts as long as the tab. */
const fallback = new Map<string, string>();

/** What is stored may have any shape, since an extension, a later version or a person may have written it. */
export function load(key: string): unknown {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

export function loadText(key: string): string {
  const stored = load(key);
  return typeof stored === "string" ? stored : "";
}

export function save(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value) ?? "");
  }
}

export function keysStarting(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A value that is saved whenever it changes, and follows what other tabs save. `read` must make sense of anything. */
export function kept<T>(key: string, read: (stored: unknown) => T): Signal<T> {
  let stored = read(load(key));
  const held = signal(stored);
  held.subscribe((value) => {
    if (value !== stored) save(key, value);
    stored = value;
  });
  addEventListener("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    stored = read(load(key));
    held.value = stored;
  });
  return held;
}

/** A choice that is remembered once it has been made. */
export const preference = <T>(key: string, values: readonly T[], usual: T): Signal<T> =>
  kept(key, (stored) => values.find((value) => value === stored) ?? usual);

export const toggle = (key: string, usual: boolean): Signal<boolean> => preference(key, [true, false], usual);
