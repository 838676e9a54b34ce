/** An exact ratio in lowest terms, with a positive denominator. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

export function fraction(numerator: number | bigint, denominator: number | bigint = 1): Fraction {
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  let [divisor, rest] = [bottom, top];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  if (divisor < 0n !== bottom < 0n) divisor = -divisor;
  return [top / divisor, bottom / divisor];
}

export const ZERO = fraction(0);
export const ONE = fraction(1);

export const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => fraction(a * d + c * b, b * d);
export const minus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => fraction(a * d - c * b, b * d);
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => fraction(a * c, b * d);
export const over = ([a, b]: Fraction, [c, d]: Fraction): Fraction => fraction(a * d, b * c);

export const toNumber = ([top, bottom]: Fraction): number => Number(top) / Number(bottom);
export const toText = ([top, bottom]: Fraction): string => (bottom === 1n ? `${top}` : `${top}/${bottom}`);
