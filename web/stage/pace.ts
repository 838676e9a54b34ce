import { SHOWING_MS } from "../../core/table/limits.ts";

/** How long a throw takes, as a share of the relaxed timing. */
export const PACES = { relaxed: 1, brisk: 0.5, instant: 0 } as const;

export type Pace = keyof typeof PACES;

/**
 * Milliseconds into a relaxed throw. The dice stop and are named at `stopped`, chips move and players may act at `paid`,
 * and the next throw may follow at `over`. A last die that spins on puts all three off by `spin`. Every throw is paid
 * within the time that the table's clock allows for showing it.
 */
export const TIMING = {
  stopped: 1200,
  spin: 650,
  quiet: { paid: 1350, over: 1600 },
  usual: { paid: 1600, over: 2800 },
  moment: { paid: 2000, over: 3600 },
} as const;

export interface Drama {
  /** The dice that land first leave the last one to decide something big. */
  readonly spinsOn: boolean;
  /** A quiet throw scores and settles nothing. A moment is a rare hand, a made point or a seven-out. */
  readonly weight: "quiet" | "usual" | "moment";
}

export function timesOf({ spinsOn, weight }: Drama, pace: number): { stopped: number; paid: number; over: number } {
  const at = (time: number): number => (time + (spinsOn ? TIMING.spin : 0)) * pace;
  return { stopped: at(TIMING.stopped), paid: at(TIMING[weight].paid), over: at(TIMING[weight].over) };
}

/** Even at the instant pace a throw is seen before the next one replaces it. */
export const GLIMPSE_MS = 400;

/** The slowest timing at which each waiting throw is over within 9 s of when it was made, whatever its dice show. */
export function keepingUp(madeAt: readonly number[], now: number): number {
  const shares = madeAt.map((time, index) => (time + SHOWING_MS.most - now) / ((index + 1) * SHOWING_MS.each));
  const share = Math.min(1, ...shares);
  // Any faster would be a flicker.
  return share < 0.1 ? 0 : share;
}
