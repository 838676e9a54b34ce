import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refuse.ts";
import { NAME } from "./limits.ts";

/** Controls, halves of surrogate pairs, and the embeddings, overrides and isolates that turn text round. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
/** U+2800 is the blank braille cell. */
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

export function readName(typed: string): string | Refusal {
  const name = typed
    .replace(/[\s\p{White_Space}]+/gu, " ")
    .trim()
    .normalize();
  if (FORBIDDEN.test(name)) return refuse("oddName");
  if (!VISIBLE.test(name)) return refuse("emptyName");
  return isTooLong(name) ? refuse("longName", NAME) : name;
}

function isTooLong(name: string): boolean {
  if (name.length <= NAME.characters) return false;
  if (new TextEncoder().encode(name).length > NAME.bytes) return true;
  return [...new Intl.Segmenter().segment(name)].length > NAME.characters;
}
