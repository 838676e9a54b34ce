import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SHOWING_MS } from "../../../core/table/limits.ts";
import { Stage } from "../../../web/stage/stage.ts";
import { beatsIn } from "../../support/beats.ts";
import { Sitting } from "../../support/harness.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A stage, and the way to hand it these throws of chinchirorin. */
function staged(throws, { players = 1, pace = 1, drama = { spinsOn: false, weight: "usual" } } = {}) {
  const sitting = new Sitting({ game: "chinchirorin", dice: "entered" }, players);
  for (const id of sitting.each("id")) sitting.stake(id, 10);
  const stage = new Stage(sitting.table, { pace: () => pace, absent: () => false, dramaOf: () => drama });
  sitting.rolls(throws);
  const beats = beatsIn(sitting).filter((beat) => beat.throw);
  return {
    stage,
    push: (age = 0) => stage.push(beats.map((beat) => ({ ...beat, madeAt: Date.now() - age, proof: {} }))),
  };
}

/** The milliseconds at which each thing is first seen. */
function timeline(stage, span = 5000) {
  const seen = {};
  for (let time = 0; time <= span; time += 10) {
    const { named, number } = stage.toss.value;
    const now = { named, shown: stage.table.value.throws > 0, free: !stage.busy.value, second: number === 2 };
    for (const [what, is] of Object.entries({ ...now, read: now.free && !stage.reading.value }))
      if (is) seen[what] ??= time;
    vi.advanceTimersByTime(10);
  }
  return seen;
}

test.each([
  ["quiet", false, { named: 1200, shown: 1350, free: 1350, read: 1600 }],
  ["usual", false, { named: 1200, shown: 1600, free: 1600, read: 2800 }],
  ["moment", false, { named: 1200, shown: 2000, free: 2000, read: 3600 }],
  ["quiet", true, { named: 1850, shown: 2000, free: 2000, read: 2250 }],
  ["moment", true, { named: 1850, shown: 2650, free: 2650, read: 4250 }],
])("a %s throw, whose last die spins on (%s), keeps its times", (weight, spinsOn, times) => {
  const { stage, push } = staged("456", { drama: { spinsOn, weight } });
  push();
  expect(timeline(stage)).toEqual(times);
  expect(times.free).toBeLessThan(SHOWING_MS.each);
});

test("the brisk pace takes half the time", () => {
  const { stage, push } = staged("456", { pace: 0.5 });
  push();
  expect(timeline(stage)).toMatchObject({ named: 600, shown: 800, read: 1400 });
});

test.each([
  [1, 4250],
  [2, SHOWING_MS.each],
])("at a table of %i, the throw after a moment waits %i ms", (players, second) => {
  const { stage, push } = staged("124 124", { players, drama: { spinsOn: true, weight: "moment" } });
  push();
  expect(timeline(stage)).toMatchObject({ second });
});

const BLANKS = Array(10).fill("124").join(" ");

function throwsNamed(stage, span) {
  const named = new Set();
  const stop = stage.toss.subscribe((toss) => toss?.named && named.add(toss.number));
  vi.advanceTimersByTime(span);
  stop();
  return named.size;
}

test("alone, every throw is shown at the player's own pace", () => {
  const { stage, push } = staged(BLANKS);
  push();
  expect(throwsNamed(stage, 9000)).toBe(3);
  expect(throwsNamed(stage, 21_000)).toBe(7);
});

test.each(["quiet", "moment"])("with company every %s throw is shown, and the page is level within 9 s", (weight) => {
  const { stage, push } = staged(BLANKS, { players: 2, drama: { spinsOn: true, weight } });
  push();
  expect(throwsNamed(stage, 9000)).toBe(10);
  expect([stage.table.value.throws, stage.busy.value]).toEqual([10, false]);
});

test("even the instant pace shows throws one at a time", () => {
  const { stage, push } = staged(BLANKS, { pace: 0 });
  push();
  expect(stage.table.value.throws).toBe(1);
  expect(throwsNamed(stage, 4000)).toBe(10);
});

test("old throws are not staged, and the last stays in view", () => {
  const { stage, push } = staged(`${BLANKS} 225`);
  push(60_000);
  expect([stage.table.value.throws, stage.busy.value, stage.toss.value.roll.faces]).toEqual([11, false, [2, 2, 5]]);
});

test("a device that sleeps in mid-throw wakes to the present", () => {
  const { stage, push } = staged(BLANKS);
  push();
  vi.setSystemTime(Date.now() + 300_000);
  vi.advanceTimersToNextTimer();
  expect([stage.table.value.throws, stage.busy.value]).toEqual([10, false]);
});

test("a tap finishes the throw in hand and no more, and the next tap moves on", () => {
  const { stage, push } = staged("124 456");
  push();
  vi.advanceTimersByTime(400);
  stage.skip();
  expect([stage.table.value.throws, stage.toss.value.roll.faces]).toEqual([1, [1, 2, 4]]);
  stage.skip();
  expect([stage.toss.value.number, stage.toss.value.named]).toEqual([2, undefined]);
});

test("dice shaken for a throw that never comes go back as they were", () => {
  const { stage, push } = staged("124");
  push(60_000);
  stage.shake();
  vi.advanceTimersByTime(10_000);
  expect([stage.toss.value.roll, stage.busy.value]).toEqual([undefined, true]);
  stage.unshake();
  expect([stage.toss.value.roll.faces, stage.busy.value]).toEqual([[1, 2, 4], false]);
});
