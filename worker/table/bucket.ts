interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A token bucket for each key. Memory is enough: an object hibernates only after more quiet than a refill takes. */
export class Buckets<Key> {
  readonly #rate: Rate | null;
  readonly #levels = new Map<Key, { tokens: number; time: number }>();

  constructor(rate: Rate, env: Env) {
    this.#rate = limitsAreOn(env) ? rate : null;
  }

  take(key: Key, now: number): boolean {
    if (!this.#rate) return true;
    const { perSecond, burst } = this.#rate;
    const last = this.#levels.get(key) ?? { tokens: burst, time: now };
    const tokens = Math.min(burst, last.tokens + (Math.max(0, now - last.time) * perSecond) / 1000);
    if (tokens < 1) return false;
    this.#levels.set(key, { tokens: tokens - 1, time: now });
    return true;
  }

  forget(key: Key): void {
    this.#levels.delete(key);
  }
}

export const limitsAreOn = (env: Env): boolean => `${env.RATE_LIMITS}`.trim().toLowerCase() !== "off";
