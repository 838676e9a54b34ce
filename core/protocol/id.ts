import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export const ID_LENGTH = 12;

export function idFrom(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** Reads an id as people type it: in either case or width, with O for 0, and I or L for 1. */
export function readId(text: string): string | null {
  const id = text.normalize("NFKC").toLowerCase().replaceAll("o", "0").replace(/[il]/g, "1");
  return id.length === ID_LENGTH && [...id].every((character) => ALPHABET.includes(character)) ? id : null;
}

/** Finds the id in a table's link or path, whatever punctuation a chat has left after it. */
export const idInLink = (link: string): string | null => idAfter(/\/t\/\s*([a-z0-9]+)/i, link);

export const roomInLink = (link: string): string | null => idAfter(/\/r\/\s*([a-z0-9]+)/i, link);

function idAfter(pattern: RegExp, link: string): string | null {
  const [, id] = pattern.exec(unescaped(link).normalize("NFKC")) ?? [];
  return id ? readId(id) : null;
}

function unescaped(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

/** 128 random bits, fit for a token or a throw's entropy. */
export const randomText = (): string => bytesToHex(randomBytes(16));

/** A new id for a table or a room. */
export const randomId = (): string => idFrom(randomBytes(ID_LENGTH));
