// `npm run record` throws dice in a rigid-body engine, and writes those that end well to web/stage/dice. It is seeded.
import { writeFileSync } from "node:fs";
import { between, compose, rotate, SIDES, UP } from "../../web/stage/dice/pose.ts";
import { FRAMES, PARTS, SPIN_FRAMES, STRUCK } from "../../web/stage/dice/recording.ts";
import { faultOf, flatness } from "./geometry.ts";
import { STEPS_A_SECOND, simulate } from "./simulate.ts";

/** Odd numbers, as `takeFor` needs. */
const COUNTS = { bowl: 17, felt: 21 };
const MOST_TRIES = 5000;
const LEAST_STEPS = 0.9 * STEPS_A_SECOND;

function seeded(seed) {
  let state = seed;
  return (least, most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + ((most - least) * state) / 2 ** 32;
  };
}

/** A die's poses at each frame until it stops, relabelled so that it ends with its 1 up. */
function framesOf(track, stepsAFrame) {
  const upness = (side) => rotate(compose(track.at(-1).turn, side), UP)[2];
  const [top] = SIDES.toSorted((a, b) => upness(b) - upness(a));
  return Array.from({ length: Math.ceil((track.length - 1) / stepsAFrame - 1e-9) + 1 }, (_, frame) => {
    const step = Math.min(frame * stepsAFrame, track.length - 1);
    const { at, turn } = between(track[Math.floor(step)], track[Math.ceil(step)], step % 1);
    return { at, turn: compose(turn, top) };
  });
}

/** Small whole numbers compress well. The last frame is set exactly flat. */
function stepsOf(frames) {
  const { at, turn } = frames.at(-1);
  const rows = [...frames.slice(0, -1), { at: [at[0], at[1], 0.5], turn: [0, 0, turn[2], turn[3]] }].map((pose) => [
    ...pose.at.map((value) => Math.round(value * PARTS.place)),
    ...pose.turn.map((value) => Math.round(value * PARTS.turn)),
  ]);
  return rows[0].map((_, column) => rows.map((row, frame) => row[column] - (rows[frame - 1]?.[column] ?? 0)));
}

/** The engine reports one blow over several steps, and the ear takes blows that are close together for one. */
function blowsOf(impacts, stepsAFrame) {
  const blows = [];
  for (const impact of impacts.toSorted((a, b) => b.impulse - a.impulse)) {
    const isHeard = blows.every(({ step, what }) => Math.abs(step - impact.step) > (what === impact.what ? 8 : 3));
    if (isHeard && impact.step < FRAMES * stepsAFrame) blows.push(impact);
  }
  return blows
    .sort((a, b) => a.step - b.step)
    .map(({ step, what, impulse }) => [
      Math.round((10 * step) / stepsAFrame),
      Math.min(9, Math.ceil(impulse / 2)),
      STRUCK.indexOf(what),
    ]);
}

/** A recording, or the reason why this throw is no good. */
function attempt(surface, heading, strength, random) {
  const thrown = simulate(surface, heading, strength, random);
  if (!thrown) return "too long";
  const steps = thrown.tracks.at(-1).length - 1;
  if (steps < LEAST_STEPS) return "too short";
  if (thrown.tracks.some((track) => flatness(track.at(-1)) < 0.995 || track.at(-1).at[2] > 0.54)) return "cocked";
  const dice = thrown.tracks.map((track) => framesOf(track, steps / FRAMES));
  const impacts = blowsOf(thrown.impacts, steps / FRAMES);
  if (impacts.filter(([, force, what]) => STRUCK[what] === "wall" && force > 1).length < 2) return "missed the wall";

  const landed = Math.max(...dice.slice(0, -1).map((frames) => frames.findLastIndex((pose) => flatness(pose) < 0.995)));
  const isPoised = (pose, frame) => frame > landed + SPIN_FRAMES && flatness(pose) < 0.82 && pose.at[2] < 0.9;
  const poised = dice.at(-1).findLastIndex(isPoised);
  if (poised < FRAMES * 0.6 || poised > FRAMES - SPIN_FRAMES) return "no late die";
  const recording = { heading, strength, poised, dice: dice.map(stepsOf), impacts };
  return faultOf(surface, { recording, mirrored: false, angle: 0 }) ?? recording;
}

function record(surface, index, reasons) {
  const random = seeded(1 + index * 7919);
  // Strides that spread the strengths and headings evenly, and keep like ones apart in the list.
  const [strength, spread] = [(index * 0.618) % 1, (index * 0.755) % 1].map((share) => Number(share.toFixed(2)));
  // Most throws go the length of the felt. The steeper ones are for a flick away from the player.
  const heading = surface === "felt" ? Number((1.45 * spread ** 1.25).toFixed(2)) : 0;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const made = attempt(surface, heading, strength, random);
    if (typeof made !== "string") return made;
    reasons[made] = (reasons[made] ?? 0) + 1;
  }
  throw new Error(`No good throw number ${index} on the ${surface}: ${JSON.stringify(reasons)}`);
}

const asked = process.argv.slice(2);
for (const surface of asked.length > 0 ? asked : Object.keys(COUNTS)) {
  const count = COUNTS[surface];
  if (!count) throw new Error(`There is no surface "${surface}". Choose from: ${Object.keys(COUNTS).join(", ")}.`);
  const reasons = {};
  const lines = Array.from({ length: count }, (_, index) => JSON.stringify(record(surface, index, reasons)));
  writeFileSync(new URL(`../../web/stage/dice/${surface}.json`, import.meta.url), `[\n${lines.join(",\n")}\n]\n`);
  console.log(`${surface}: kept ${count}, and passed over`, reasons);
}
