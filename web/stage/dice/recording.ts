import { TIMING } from "../pace.ts";
import { about, between, compose, inverse, type Pose, rotate, SIDES, UP } from "./pose.ts";

/** A throw that `npm run record` made with a rigid-body engine. Every die ends with its 1 up, and the last ends last. */
export interface Recording {
  /** Which way the dice were thrown, in radians, and how hard, from 0 to 1. */
  readonly heading: number;
  readonly strength: number;
  /** A frame at which the other dice lie still and the last is up on an edge, with room to spin. */
  readonly poised: number;
  /** For each die, the three numbers of its place and the four of its turn, each as steps from frame to frame. */
  readonly dice: readonly (readonly (readonly number[])[])[];
  /** For each impact, its time in tenths of a frame, its force from 1 to 9, and its index in `STRUCK`. */
  readonly impacts: readonly (readonly number[])[];
}

export const FRAMES = 34;
/** A recording's steps are whole numbers of these parts. */
export const PARTS = { place: 20, turn: 50 } as const;
export const STRUCK = ["floor", "wall", "die"] as const;
/** The dice are drawn back for this long before a recording begins. */
export const BACKSWING_MS = 130;
const FRAME_MS = (TIMING.stopped - BACKSWING_MS) / FRAMES;
/** A last die that spins on does so over this many frames on each side of the poised one. */
export const SPIN_FRAMES = 2;

/** A recording, mirrored or not and then turned about the upright. A few recordings make many throws this way. */
export interface Take {
  readonly recording: Recording;
  readonly mirrored: boolean;
  readonly angle: number;
}

export interface Flick {
  readonly heading: number;
  readonly strength: number;
}

/** How many of the takes nearest to a flick are used in turn, so that like flicks do not repeat a throw. */
const NEAREST = 11;
const GOLDEN_ANGLE = 2.39996;

/** The take for the throw with this number. It never depends on the faces. A round surface can take any angle. */
export function takeFor(all: readonly Recording[], isRound: boolean, number: number, flick?: Flick): Take | undefined {
  // The count of recordings is odd, so each meets every mirroring before any take comes round again.
  const takes = Array.from({ length: all.length * (isRound ? 2 : 4) }, (_, index) => {
    const recording = all[index % all.length] as Recording;
    const mirrored = index % 2 === 1;
    const heading = mirrored ? -recording.heading : recording.heading;
    const angle = isRound ? (flick?.heading ?? number * GOLDEN_ANGLE) - heading : index % 4 < 2 ? 0 : Math.PI;
    const astray = flick ? 1 - Math.cos(heading + angle - flick.heading) : 0;
    return {
      recording,
      mirrored,
      angle,
      misfit: flick ? 3 * astray + Math.abs(recording.strength - flick.strength) : 0,
    };
  });
  const fitting = flick ? takes.sort((a, b) => a.misfit - b.misfit).slice(0, NEAREST) : takes;
  return fitting[number % fitting.length];
}

/** The frame that is reached so many milliseconds into a relaxed throw, and how far the last die has spun besides. */
export function progressAt({ poised }: Recording, time: number, spinsOn: boolean): { frame: number; spun: number } {
  const frame = Math.max(0, time - BACKSWING_MS) / FRAME_MS;
  const added = spinsOn ? TIMING.spin / FRAME_MS : 0;
  const share = (frame - poised + SPIN_FRAMES) / (2 * SPIN_FRAMES + added);
  if (!spinsOn || share <= 0) return { frame, spun: 0 };
  if (share >= 1) return { frame: frame - added, spun: 0 };
  // The recording all but stops at the poised frame, while the die makes two whole turns and slows.
  return { frame: poised + SPIN_FRAMES * (2 * share - 1) ** 5, spun: 4 * Math.PI * (1 - (1 - share) ** 1.6) };
}

function poseIn(track: Recording["dice"][number], frame: number, mirrored: boolean): Pose {
  const sums = track.map((steps) => steps.slice(0, frame + 1).reduce((sum, step) => sum + step, 0));
  const [x = 0, y = 0, z = 0] = sums.map((sum) => sum / PARTS.place);
  const [a = 0, b = 0, c = 0, d = 1] = sums.slice(3).map((sum) => sum / PARTS.turn);
  return mirrored ? { at: [x, -y, z], turn: [-a, b, -c, d] } : { at: [x, y, z], turn: [a, b, c, d] };
}

/** The dice of a take at one time. Each cube is turned within its path from the start, so as to end on its face. */
export function posesAt(take: Take, faces: readonly number[], time: number, spinsOn: boolean): Pose[] {
  const { frame, spun } = progressAt(take.recording, time, spinsOn);
  const whole = Math.floor(Math.min(frame, FRAMES));
  return take.recording.dice.map((track, die) => {
    const [from, to] = [poseIn(track, whole, take.mirrored), poseIn(track, whole + 1, take.mirrored)];
    const { at, turn } = between(from, to, frame % 1);
    const yaw = about(UP, take.angle + (die === faces.length - 1 ? spun : 0));
    const side = SIDES[(faces[die] ?? 1) - 1] ?? about(UP, 0);
    return { at: rotate(about(UP, take.angle), at), turn: compose(compose(yaw, turn), inverse(side)) };
  });
}
