// What makes a throw fit to show. The recorder keeps only those that pass, and the tests try every one again.
import { rotate } from "../../web/stage/dice/pose.ts";
import { FRAMES, posesAt, progressAt, SPIN_FRAMES } from "../../web/stage/dice/recording.ts";
import { BOWL, FELT, SLANT } from "../../web/stage/dice/surfaces.ts";
import { TIMING } from "../../web/stage/pace.ts";

/** The radius of a die's edges. */
export const ROUNDING = 0.12;
/** Rounded numbers and straight lines between frames may let a die sink this far into another: a pixel or two. */
const TOLERANCE = 0.05;
/** The floor is seen from above, where sinking into it does not show. */
const FLOOR_TOLERANCE = 0.15;
const LEAST_GAP = 0.2;
const CORE = 0.5 - ROUNDING;
const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const axesOf = ({ turn }) => AXES.map((axis) => rotate(turn, axis));
const pairsOf = (list) => list.flatMap((one, index) => list.slice(index + 1).map((other) => [one, other]));

/** 1 for a die that lies flat, down to 0.58 for one on its corner. */
export const flatness = (pose) => Math.max(...axesOf(pose).map(([, , z]) => Math.abs(z)));

export const bowlHeightAt = (radius) => BOWL.height * (Math.max(0, radius - BOWL.floor) / (BOWL.rim - BOWL.floor)) ** 2;

/** The gap between two dice, by separating axes. It is negative where they overlap. */
export function gapBetween(one, other) {
  const [own, others] = [axesOf(one), axesOf(other)];
  const apart = one.at.map((value, index) => value - other.at[index]);
  const gaps = [...own, ...others, ...own.flatMap((a) => others.map((b) => cross(a, b)))]
    .filter((axis) => Math.hypot(...axis) > 1e-6)
    .map((axis) => {
      const reach = [...own, ...others].reduce((sum, side) => sum + CORE * Math.abs(dot(side, axis)), 0);
      return (Math.abs(dot(apart, axis)) - reach) / Math.hypot(...axis);
    });
  return Math.max(...gaps) - 2 * ROUNDING;
}

/** The centres of the balls that round a die's corners. */
function cornersOf({ at, turn }) {
  const ends = [-CORE, CORE];
  const corners = ends.flatMap((x) => ends.flatMap((y) => ends.map((z) => rotate(turn, [x, y, z]))));
  return corners.map((corner) => corner.map((value, index) => value + at[index]));
}

const HOLDS = {
  bowl([x, y, z]) {
    const radius = Math.hypot(x, y);
    const isSeenInside = radius + SLANT * Math.abs(z - BOWL.height) + ROUNDING <= BOWL.rim + TOLERANCE;
    return isSeenInside && z - ROUNDING >= bowlHeightAt(radius) - FLOOR_TOLERANCE;
  },
  felt([x, y, z]) {
    const [across, deep] = [Math.abs(x) + ROUNDING, Math.abs(y) + ROUNDING];
    const isSeenInside = deep + SLANT * z <= FELT.y + FELT.farWall;
    return (
      isSeenInside && across <= FELT.x + TOLERANCE && deep <= FELT.y + TOLERANCE && z - ROUNDING >= -FLOOR_TOLERANCE
    );
  },
};

export function faultIn(surface, poses) {
  if (pairsOf(poses).some((pair) => gapBetween(...pair) < -TOLERANCE)) return "overlap";
  if (!poses.flatMap(cornersOf).every(HOLDS[surface])) return "off the surface";
}

/** The first thing that is wrong with a take as the page plays it, with and without a last die that spins on. */
export function faultOf(surface, take) {
  const faces = take.recording.dice.map(() => 1);
  const rest = posesAt(take, faces, TIMING.stopped, false);
  if (rest.some((pose) => flatness(pose) < 0.9999 || Math.abs(pose.at[2] - 0.5) > 0.001)) return "not flat";
  if (pairsOf(rest).some((pair) => gapBetween(...pair) < LEAST_GAP)) return "too close";
  for (const spinsOn of [false, true]) {
    for (let time = 0; time <= TIMING.stopped + TIMING.spin; time += 8) {
      const poses = posesAt(take, faces, time, spinsOn);
      const { frame } = progressAt(take.recording, time, spinsOn);
      const isLate = frame >= take.recording.poised - SPIN_FRAMES && frame < FRAMES;
      if (isLate && poses.slice(0, -1).some((pose) => flatness(pose) < 0.99)) return "the others have not landed";
      const fault = faultIn(surface, poses);
      if (fault) return fault;
    }
  }
}
