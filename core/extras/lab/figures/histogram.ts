// Two ways to find percentiles without keeping every value: one is fast, and the other more exact.

/** Whole numbers up to twice this have a bin each. Beyond, each doubling has this many, so a bin is under 1% wide. */
const BINS_A_DOUBLING = 128;
const PRECISION = Math.log2(BINS_A_DOUBLING) + 1;
const LARGEST = 2 ** 32 - 1;

function binOf(size: number): number {
  const shift = Math.max(0, 32 - Math.clz32(size) - PRECISION);
  return shift * BINS_A_DOUBLING + (size >>> shift);
}

function leastIn(bin: number): number {
  const shift = Math.max(0, Math.floor(bin / BINS_A_DOUBLING) - 1);
  return (bin - shift * BINS_A_DOUBLING) * 2 ** shift;
}

const ZERO_BIN = binOf(LARGEST);

/** Counts whole numbers of either sign in a fixed amount of memory. */
export class Histogram {
  readonly #counts = new Uint32Array(2 * ZERO_BIN + 1);
  size = 0;

  add(value: number): void {
    const bin = binOf(Math.min(Math.abs(value), LARGEST));
    (this.#counts[value < 0 ? ZERO_BIN - bin : ZERO_BIN + bin] as number)++;
    this.size++;
  }

  /** The values at these ranks, which count from 1 and rise. A value that shares its bin is rounded down. */
  valuesAt(ranks: readonly number[]): number[] {
    let [bin, passed] = [-1, 0];
    return ranks.map((rank) => {
      while (passed < Math.min(rank, this.size)) passed += this.#counts[++bin] ?? 0;
      return bin >= ZERO_BIN ? leastIn(bin - ZERO_BIN) : 1 - leastIn(ZERO_BIN - bin + 1);
    });
  }
}

const DIGITS = 4;

/** Counts amounts of chips that will be acted on. They are exact to four digits, and beyond that rounded away from 0. */
export class AmountCounts {
  readonly #counts = new Map<number, number>();
  size = 0;

  add(amount: number): void {
    const size = Math.abs(amount);
    const step = size < 10 ** DIGITS ? 1 : 10 ** (Math.floor(Math.log10(size)) + 1 - DIGITS);
    const kept = Math.sign(amount) * Math.ceil(size / step) * step;
    this.#counts.set(kept, (this.#counts.get(kept) ?? 0) + 1);
    this.size++;
  }

  /** For each of these rising shares, the least amount that so many of them do not exceed. */
  at(shares: readonly number[]): number[] {
    const sorted = [...this.#counts].sort(([a], [b]) => a - b);
    let [place, passed] = [-1, 0];
    return shares.map((share) => {
      while (passed < Math.max(1, share * this.size)) passed += sorted[++place]?.[1] ?? Infinity;
      return sorted[place]?.[0] ?? 0;
    });
  }
}
