import { TIMING } from "../pace.ts";
import type { Sound } from "../sound.ts";
import type { Roll } from "../stage.ts";
import { about, between, compose, inverse, type Pose, SIDES, UP } from "./pose.ts";
import { BACKSWING_MS, posesAt, progressAt, STRUCK, type Take } from "./recording.ts";
import type { Surface } from "./surfaces.ts";

/** The force is from 0 to 1. */
type Impact = [sound: Sound, force: number];

/** What the dice do, in milliseconds from when they begin to. */
export interface Motion {
  readonly length: number;
  /** How long the dice take to get from wherever they were into this motion. */
  readonly easeIn: number;
  posesAt(time: number): Pose[];
  /** The impacts between two times. */
  impacts?(from: number, to: number): Impact[];
}

/** A die's place in a ring that has this much room between neighbours. */
function inRing(die: number, count: number, apart: number): [number, number] {
  const radius = apart / 2 / Math.sin(Math.PI / count);
  const angle = Math.PI * (count === 2 ? 1 - die : 0.5 + (2 * die) / count);
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

const hasTicked = (from: number, to: number, every: number): boolean =>
  Math.floor(from / every) < Math.floor(to / every);

/** Dice that wait to be thrown stand on their corners, so that they seem to show no face. */
export function waiting(count: number): Motion {
  const poses = Array.from({ length: count }, (_, die): Pose => {
    const corner = compose(about([1, -1, 0], 0.955), SIDES[die * 2] ?? about(UP, 0));
    return { at: [...inRing(die, count, 1.7), 0.7], turn: compose(about(UP, 0.5 + die * 2), corner) };
  });
  return { length: 0, easeIn: BACKSWING_MS, posesAt: () => poses };
}

export function rattling(count: number): Motion {
  function poseOf(die: number, time: number): Pose {
    const [x, y] = inRing(die, count, 1.75);
    const sway = (period: number): number => 0.16 * Math.sin(time / period) + 0.07 * Math.sin(time / 13 + die * 2);
    const tumble = about([Math.cos(die * 2), Math.sin(die * 2), 0.4], time / (75 + die * 14));
    return { at: [x + sway(24), y + sway(33), 1.3], turn: compose(about(UP, time / 210 + die), tumble) };
  }
  return {
    length: Infinity,
    easeIn: BACKSWING_MS,
    posesAt: (time) => Array.from({ length: count }, (_, die) => poseOf(die, time)),
    impacts: (from, to) => (hasTicked(from, to, 75) || hasTicked(from, to, 190) ? [["die", 0.3]] : []),
  };
}

export function rolling(roll: Roll, take: Take, { sounds }: Surface): Motion {
  const { faces, pace, spinsOn } = roll;
  // An instant throw has no moments to divide its take among.
  if (pace === 0) return lying(roll, take);
  function impacts(from: number, to: number): Impact[] {
    const start = progressAt(take.recording, from / pace, spinsOn);
    const end = progressAt(take.recording, to / pace, spinsOn);
    // A die that spins on its edge ticks against the surface, less often as it slows.
    const ticks: Impact[] = hasTicked(start.spun, end.spun, 1) ? [[sounds.floor, 0.15]] : [];
    return take.recording.impacts
      .filter(([tenths = 0]) => start.frame <= tenths / 10 && tenths / 10 < end.frame)
      .map(([, force = 0, struck = 0]): Impact => [sounds[STRUCK[struck] ?? "floor"], force / 9])
      .concat(ticks);
  }
  return {
    length: (TIMING.stopped + (spinsOn ? TIMING.spin : 0)) * pace,
    easeIn: BACKSWING_MS * pace,
    posesAt: (time) => posesAt(take, faces, time / pace, spinsOn),
    impacts,
  };
}

/** Dice lie where their take left them. With no take they are set side by side, as a stickman would set them. */
export function lying({ faces, pace }: Roll, take: Take | undefined): Motion {
  const set = (face: number, die: number): Pose => ({
    at: [...inRing(die, faces.length, 1.4), 0.5],
    turn: compose(about(UP, 0.12 - die * 0.2), inverse(SIDES[face - 1] ?? about(UP, 0))),
  });
  const poses = take ? posesAt(take, faces, TIMING.stopped, false) : faces.map(set);
  return { length: 0, easeIn: BACKSWING_MS * pace, posesAt: () => poses };
}

/** The same motion, begun from these poses. Each die takes the nearest path, so that no two cross on the way. */
export function easedFrom(poses: readonly Pose[], motion: Motion): Motion {
  const first = motion.posesAt(0);
  const travel = (order: readonly Pose[]): number =>
    order
      .flatMap(({ at }, die) => at.map((value, axis) => (value - (first[die]?.at[axis] ?? 0)) ** 2))
      .reduce((a, b) => a + b);
  // With three dice or fewer, these are all the orders that there are.
  const [from = []] = [poses, poses.toReversed()]
    .flatMap((order) => order.map((_, start) => [...order.slice(start), ...order.slice(0, start)]))
    .sort((a, b) => travel(a) - travel(b));
  function eased(time: number): Pose[] {
    const share = time < motion.easeIn ? Math.sin((time / motion.easeIn) * (Math.PI / 2)) : 1;
    return motion.posesAt(time).map((pose, die) => between(from[die] ?? pose, pose, share));
  }
  return { ...motion, length: Math.max(motion.length, motion.easeIn), posesAt: eased };
}
