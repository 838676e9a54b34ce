import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PRESETS } from "../../../../../core/extras/lab/presets/index.ts";
import { withChip, withoutStep, withStep } from "../../../../../core/extras/lab/steps/edit.ts";
import { systemOf } from "../../../../../core/extras/lab/steps/recognise.ts";
import { isBuilt } from "../../../../../core/extras/lab/steps/strategy.ts";
import { scaledTo } from "../../../../../core/extras/lab/steps/system.ts";
import { simulated, stakesOf, walked, worthIn } from "../support.ts";
import { anySystem, anyThrows, read, stakesOn } from "./support.ts";

const PAIR = ["place-6", "place-8"];
const pair = (chips) => ({ "place-6": chips, "place-8": chips });

describe("after a hit", () => {
  // A point of 4, then 6, 8, 6, a seven-out, and a new point. The 6 and 8 pay 7 to 6.
  test.for([
    [{ steps: [pair(12), "same"] }, "12/12 12/12 12/12 12/12"],
    [{ steps: [pair(12), "press"] }, "12/12 24/12 24/24 48/24"],
    [{ steps: [pair(12), "half-press"] }, "12/12 18/12 18/18 30/18"],
    [{ steps: [pair(12), "power-press"] }, "12/12 30/12 30/30 66/30"],
    [{ steps: [pair(12), "press-6-8"] }, "12/12 18/18 24/24 36/36"],
    [{ steps: [pair(12), "same", "press", "same"] }, "12/12 12/12 12/24 12/24"],
    [{ steps: [pair(12), "same", "press", "same"], each: true }, "12/12 12/12 12/12 24/12"],
    [{ steps: [pair(30), pair(12), {}] }, "30/30 12/12 0/0 0/0"],
    [{ steps: [pair(30), {}], each: true }, "30/30 0/30 0/0 0/0"],
    [{ steps: [pair(12), pair(24)], loop: 1 }, "12/12 24/24 12/12 24/24"],
    [{ steps: [pair(12), pair(24)], hitsOn: ["place-8"] }, "12/12 12/12 24/24 24/24"],
    [{ steps: [pair(12)], after: { hits: { count: 2, go: "sit-out" } } }, "12/12 12/12 0/0 0/0"],
    [{ steps: [{}, pair(12)], after: { throws: { count: 3, go: 1 } } }, "0/0 0/0 12/12 12/12"],
  ])("%j bets %s, and starts again with the next shooter", ([system, stakes]) => {
    const again = stakes.split(" ")[0];
    expect(stakesOn(PAIR, read(system), "22 33 44 33 34 22 11")).toBe(`0/0 ${stakes} 0/0 ${again}`);
  });
});

describe("the steps", () => {
  const steps = [pair(12), pair(24), pair(36)];

  test.for([
    [{}, "0 12 24 24 24 0 12"],
    [{ "point-made": "again" }, "0 12 24 24 12 0 12"],
    [{ "point-made": "sit-out" }, "0 12 24 0 0 0 12"],
    [{ "seven-out": 0 }, "0 12 24 24 24 0 24"],
    [{ "seven-out": "sit-out" }, "0 12 24 24 24 0 0"],
    [{ loss: 1 }, "0 12 24 24 24 0 36"],
    [{ loss: "sit-out" }, "0 12 24 24 24 0 12"],
  ])("after %j are at %s", ([after, stakes]) => {
    // A point of 4, a hit, the point made, a new point, a seven-out and a third point.
    expect(stakesOn(["place-6"], read({ steps, after }), "22 44 22 22 34 22 11")).toBe(stakes);
  });

  test("scale with the minimum as a dealer would", () => {
    const system = read({
      steps: [
        { "place-5": 10, "place-6": 12 },
        { "place-5": 20, "place-6": 24 },
      ],
    });
    expect(stakesOn(["place-5", "place-6"], system, "22 33 11", { min: 15 })).toBe("0/0 15/18 30/36");
  });
});

test.for([
  [{ profit: 20 }, "10 10 0 0 0 0"],
  [{ fall: 20 }, "10 10 10 10 0 0"],
  [{ loss: 10 }, "10 10 10 10 10 0"],
])("a system that leaves at %j bets %s", ([leave, stakes]) => {
  expect(stakesOn(["field"], read({ steps: [{ field: 10 }], leave }), "22 22 34 34 34 34")).toBe(stakes);
});

describe("a published system, in the file that the builder wrote", () => {
  const built = (name) =>
    read(JSON.parse(readFileSync(new URL(`../../../../cases/built/${name}.json`, import.meta.url), "utf8")));

  test.for([
    ["1-3-2-6", ["pass"], "34 34 34 34 34 11 34", "10 30 20 60 10 30 10"],
    ["colonel", ["field"], "33 34 22 33 34 23 44 44 44 22 33", "0 0 0 0 0 0 5 10 20 40 0", 5],
    ["six-bet", ["place-4", "place-6"], "34 22 33 34 11", "10/12 10/12 0/0 0/0 10/12"],
    ["pass-6-8", ["pass", ...PAIR], "33 33 44 44 22 11", "10/0/0 10/0/12 10/0/12 10/12/0 10/12/0 10/12/12"],
    [
      "6-8-dont-come",
      ["place-6", "dont-come", "dont-come-odds-4"],
      "23 22 11 22 11",
      "0/0/0 12/10/0 12/0/40 12/0/40 12/10/0",
    ],
  ])("%s makes the bets of its description", ([name, ids, throws, stakes, min = 10]) => {
    expect(stakesOn(ids, built(name), throws, { min })).toBe(stakes);
  });
});

test("any system is valid as rules, and plays alike in the simulator, at a table, and in that table's chips", async () => {
  const property = fc.property(anySystem, anyThrows, fc.constantFrom(10, 15, 25), (system, throws, min) => {
    const stakes = stakesOf({ chips: 100_000, min });
    // The builder writes only proper stakes.
    const proper = scaledTo(system, system.min);
    const { worth } = simulated(read({ rules: read(proper).rules }), stakes, throws);
    expect(worthIn(walked(read(proper), stakes, throws))).toEqual(worth);
    const inChips = { ...scaledTo(proper, min), leave: undefined };
    const unscaled = { ...proper, leave: undefined };
    expect(simulated(read(inChips), stakes, throws).worth).toEqual(simulated(read(unscaled), stakes, throws).worth);
  });
  await fc.assert(property, { seed: 22, numRuns: 80 });
});

test("presets of plain rules open as steps that play the same", async () => {
  const stakes = stakesOf({ chips: 100_000, min: 15 });
  const throws = (await fc.sample(anyThrows, { seed: 22, numRuns: 10 })).flat();
  const ofRules = PRESETS.filter((preset) => !isBuilt(preset));
  const leftAsRules = ofRules.filter((preset) => {
    const system = systemOf(preset, stakes.rules);
    if (system) expect(simulated(read(system), stakes, throws).worth).toEqual(simulated(preset, stakes, throws).worth);
    return !system;
  });
  expect(leftAsRules.map(({ name }) => name)).toEqual([
    "pass-two-numbers",
    "hammerlock",
    "hit-and-run",
    "oscars-grind",
  ]);
});

describe("an edit", () => {
  test("makes a first chip up to the minimum, and every chip a proper one", () => {
    const once = withChip({}, "place-6", 5, 15);
    expect([once, withChip(once, "place-6", 25, 15), withChip({}, "hard-6", 1, 15)]).toEqual([
      { "place-6": 18 },
      { "place-6": 48 },
      { "hard-6": 1 },
    ]);
  });

  test.for([
    [pair(12), 10],
    [{ field: 5 }, 5],
    [{ "hard-6": 1, ...pair(18) }, 15],
  ])("to %j leaves the minimum at %i", ([step, min]) => {
    expect(withStep({ min: 15, steps: [pair(30)] }, 1, step)).toEqual({ min, steps: [pair(30), step] });
  });

  test("that removes a step keeps the loop on the step that it led to", () => {
    const system = { min: 10, steps: [pair(12), "same", "press"], loop: 3 };
    expect(withoutStep(system, 1)).toEqual({ min: 10, steps: [pair(12), "press"], loop: 2 });
    expect(withoutStep(withoutStep(system, 1), 1)).toEqual({ min: 10, steps: [pair(12)] });
  });
});
