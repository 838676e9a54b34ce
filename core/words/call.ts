import type { Named } from "../table/name.ts";
import { HOUSE, type PlayerId, playerOf, type Table, type Thrower } from "../table/table.ts";

/** Whose side the words take. Null for a watcher, and for a phone that holds several seats. */
export type Reader = PlayerId | null;

/** A throw in words. They are made from the same events that move the chips, so the two cannot disagree. */
export interface Narration {
  readonly text: string;
  readonly receipts: readonly string[];
  /** How it went for the reader. */
  readonly tone: "win" | "lose" | "plain";
  /** The name of a hand that deserves a moment. */
  readonly rare?: string | undefined;
}

export type Who = { readonly is: "you" | "house" | "other"; readonly name: string };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Isolates a name in a right-to-left script, which would otherwise turn the figure beside it round, so that −90 reads 90−. */
export const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A name in a list or a result, where a computer player is marked as one. */
export const marked = (words: { readonly computer: string }, { name, computer }: Named): string =>
  isolated(name) + (computer ? ` (${words.computer})` : "");

export function who(table: Pick<Table, "players">, id: Thrower | null, reader: Reader): Who {
  const name = isolated(playerOf(table, id)?.name ?? "");
  if (id === HOUSE) return { is: "house", name };
  return { is: id === reader ? "you" : "other", name };
}

export function toneOf(net: number): Narration["tone"] {
  if (net === 0) return "plain";
  return net > 0 ? "win" : "lose";
}

/** Sentences, run together. Japanese takes no space after its full stop. */
export const inOneLine = (sentences: readonly string[]): string =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！]) /g, "$1");
