/** What could move the cursor, start a new line or turn the rest of this one round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A name between the marks of `isolated`, which keep its direction to itself. */
const ISOLATED = /\u2068([^\u2068\u2069]*)\u2069/;

/** One line for a terminal. Names and messages come from files and servers, which need not be ours. */
export function printable(line: string): string {
  const parts = line.split(ISOLATED).map((part) => part.replace(UNPRINTABLE, "\ufffd"));
  return parts.map((part, index) => (index % 2 === 0 ? part : `\u2068${part}\u2069`)).join("");
}
