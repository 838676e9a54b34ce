// Every error in the lab is half the width of a 95% confidence interval.
const Z = 1.96;

export const errorOfMean = (deviation: number, samples: number): number => (Z * deviation) / Math.sqrt(samples);

/** By Agresti and Coull's adjustment, so that a share of nothing does not claim to be certain. */
export function errorOfShare(share: number, samples: number): number {
  const padded = samples + Z * Z;
  const centre = (share * samples + (Z * Z) / 2) / padded;
  return errorOfMean(Math.sqrt(centre * (1 - centre)), padded);
}

/** A running mean and deviation, by Welford's method. */
export class Moments {
  samples = 0;
  mean = 0;
  #squares = 0;

  add(value: number): void {
    const gap = value - this.mean;
    this.mean += gap / ++this.samples;
    this.#squares += gap * (value - this.mean);
  }

  get deviation(): number {
    return Math.sqrt(this.#squares / Math.max(1, this.samples - 1));
  }

  /** One sample says nothing of its error. */
  get error(): number | null {
    return this.samples > 1 ? errorOfMean(this.deviation, this.samples) : null;
  }
}
