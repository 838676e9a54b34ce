import { load, save } from "./storage.ts";
import { words } from "./words/index.ts";

const anyOf = (choices: readonly string[]): string => choices[Math.floor(Math.random() * choices.length)] ?? "";

/** The name that this browser last played under, or else a friendly one. */
export function usualName(): string {
  const { first, second } = words().suggestions;
  return load<string>("name") ?? anyOf(first) + anyOf(second);
}

export const rememberName = (name: string): void => save("name", name);
