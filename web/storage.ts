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

/** A choice that is remembered once it has been made. */
export function preference<T>(key: string, values: readonly T[], usual: T): Signal<T> {
  const stored = load(key);
  const chosen = signal(values.find((value) => value === stored) ?? usual);
  let last = chosen.value;
  chosen.subscribe((value) => {
    if (value !== last) save(key, value);
    last = value;
  });
  return chosen;
}

export const toggle = (key: string, usual: boolean): Signal<boolean> => preference(key, [true, false], usual);

/** A value that is saved whenever it is set, and follows what other tabs save. `read` must make sense of anything. */
export function kept<T>(key: string, read: (stored: unknown) => T): { value: T; peek(): T } {
  const held = signal(read(load(key)));
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) held.value = read(load(key));
  });
  return {
    get value() {
      return held.value;
    },
    set value(value) {
      held.value = value;
      save(key, value);
    },
    peek: () => held.peek(),
  };
}
