import { SHOWING_MS } from "../../core/table/limits.ts";

/** How long a throw takes, as a share of the relaxed timing. */
export const PACES = { relaxed: 1, brisk: 0.5, instant: 0 } as const;

export type Pace = keyof typeof PACES;

/** Milliseconds into a relaxed throw. A die takes a quarter of a second from landing to lying still. */
export const TIMING = { lands: [500, 750, 1100], named: 1400, paid: 1800, read: SHOWING_MS.each } as const;

/** Even at the instant pace a throw is seen before the next one replaces it. */
export const GLIMPSE_MS = 400;

/** The slowest timing at which each waiting throw is over within 9 s of when it was made. */
export function keepingUp(madeAt: readonly number[], now: number): number {
  const shares = madeAt.map((time, index) => (time + SHOWING_MS.most - now) / ((index + 1) * TIMING.read));
  const share = Math.min(1, ...shares);
  // Any faster would be a flicker.
  return share < 0.1 ? 0 : share;
}
