/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export const ID_LENGTH = 12;

export function idFrom(randomBytes: Uint8Array): string {
  return Array.from(randomBytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** Reads an id as people type it: in either case or width, with O for 0, and I or L for 1. */
export function readId(text: string): string | null {
  const id = text.normalize("NFKC").toLowerCase().replaceAll("o", "0").replace(/[il]/g, "1");
  return id.length === ID_LENGTH && [...id].every((character) => ALPHABET.includes(character)) ? id : null;
}

/** Finds the id in a table's link or path, whatever punctuation a chat has left after it. */
export const idInLink = (link: string): string | null => idAfter(/\/t\/\s*([a-z0-9]+)/i, link);

/** The same for a room's link. */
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
