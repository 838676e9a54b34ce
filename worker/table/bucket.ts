export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A token bucket. It lives in memory: an object hibernates only after more quiet than it takes to refill. */
export class Bucket {
  readonly #rate: Rate;
  #tokens: number;
  #filledAt = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  take(now: number): boolean {
    const earned = (Math.max(0, now - this.#filledAt) * this.#rate.perSecond) / 1000;
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned);
    this.#filledAt = now;
    if (this.#tokens < 1) return false;
    this.#tokens--;
    return true;
  }
}

export const limitsAreOn = (env: Env): boolean => env.RATE_LIMITS.trim().toLowerCase() !== "off";
