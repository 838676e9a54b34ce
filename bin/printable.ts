/** What could move the cursor, start a new line or turn the rest of this one round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line for a terminal. Names and messages come from files and servers, which need not be ours. */
export const printable = (line: string): string => line.replace(UNPRINTABLE, "\ufffd");
