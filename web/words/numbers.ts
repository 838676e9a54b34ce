/** English and Japanese group digits alike. Building an `Intl` formatter would cost a slow phone a frame or two. */
export const count = (value: number): string => `${value}`.replace(/\B(?=(\d{3})+$)/g, ",").replace("-", "−");

export const signed = (value: number): string => (value > 0 ? "+" : "") + count(value);

/** For a chip or a narrow cell: 12,500 is 12k. */
export function short(value: number): string {
  const [size, suffix] = Math.abs(value) >= 1e6 ? [1e6, "M"] : [1e3, "k"];
  if (Math.abs(value) < 1000) return count(value);
  const scaled = value / size;
  return count(Math.abs(scaled) < 10 ? Math.trunc(scaled * 10) / 10 : Math.trunc(scaled)) + suffix;
}

export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Reads a whole number as people type it: with spaces, separators or full-width digits. */
export function readCount(typed: string): number | null {
  const digits = typed.normalize("NFKC").replace(/[\s,]/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : null;
}
