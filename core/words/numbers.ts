const formatsIn = (locale: string) => ({
  locale,
  whole: new Intl.NumberFormat(locale, { signDisplay: "negative" }),
  signed: new Intl.NumberFormat(locale, { signDisplay: "exceptZero" }),
  short: new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 3, roundingMode: "floor" }),
});

/** The Worker and the command speak only English. */
let formats = formatsIn("en");

export function writeNumbersIn(locale: string): void {
  formats = formatsIn(locale);
}

/** A hyphen is too short to be noticed before a figure. */
const withMinus = (text: string): string => text.replace("-", "−");

export const count = (value: number): string => withMinus(formats.whole.format(value));

export const signed = (value: number): string => withMinus(formats.signed.format(value));

/**
 * For the face of a chip. Four digits are exact: 1350, or 5k. A longer figure keeps three, as in 11.5k, and is rounded
 * down, so that nobody seems better off than they are.
 */
export function short(value: number): string {
  const isSpeltOut = Math.abs(value) < 10_000 && value % 1000 !== 0;
  return withMinus(isSpeltOut ? String(value) : formats.short.format(value)).replace("K", "k");
}

/** A win or a loss, in as few characters as a chip has room for. */
export const shortNet = (net: number): string => (net === 0 ? "±0" : (net > 0 ? "+" : "") + short(net));

export function percent(share: number, decimals = 2): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return withMinus(share.toLocaleString(formats.locale, { style: "percent", signDisplay: "negative", ...digits }));
}

/** Digits, or groups of them with one kind of mark between: threes, or the twos and a three of "1,00,000". */
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}(?<mark>[,.'’ ])(\d{2,3}\k<mark>)*\d{3})([.,]0{0,2})?$/;

/** Reads a whole number as its writer meant it: "1.000" is a thousand, and "1,5" is no whole number. */
export function readCount(typed: string): number | null {
  const digits = WHOLE_NUMBER.exec(typed.normalize("NFKC").trim())?.[1]?.replace(/\D/g, "");
  return digits && digits.length <= 15 ? Number(digits) : null;
}
