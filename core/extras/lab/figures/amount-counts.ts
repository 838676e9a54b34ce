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
