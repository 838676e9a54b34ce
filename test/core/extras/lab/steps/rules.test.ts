import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stepsOfPreset } from "../../../../../core/extras/lab/presets/as-steps.ts";
import { PRESETS } from "../../../../../core/extras/lab/presets/index.ts";
import {
  inChipsAt,
  raisedToMinimum,
  underMinimum,
  withChip,
  withoutStep,
} from "../../../../../core/extras/lab/steps/edit.ts";
import { isBuilt } from "../../../../../core/extras/lab/steps/format.ts";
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

test("without a minimum of its own, a system bets and leaves at the chips that were typed", () => {
  const system = read({ groups: [{ steps: [{ "buy-4": 25, "place-6": 20, field: 15 }] }], leave: { loss: 30 } });
  for (const min of [5, 15]) {
    expect(stakesOn(["buy-4", "place-6", "field"], system, "23 44 44 44", { min })).toBe(
      "0/0/0 25/20/15 25/20/15 0/0/0",
    );
  }
});

test("a press of the 6 and 8 together is the same whichever number hit, and is never nothing", () => {
  const inside = (five, six) => read({ steps: [{ "place-5": five, ...pair(six), "place-9": five }, "press-6-8"] });
  expect(stakesOn(PAIR, inside(15, 18), "22 23 45 11")).toBe("0/0 18/18 24/24 36/36");
  expect(stakesOn(PAIR, read({ ...inside(5, 6).system, min: 5 }), "22 23 11", { min: 5 })).toBe("0/0 6/6 12/12");
});

test("a lay that a step takes down does not stay up for the come-out", () => {
  const system = read({ steps: [{ "lay-4": 40, "place-6": 12 }, {}] });
  expect(stakesOn(["lay-4"], system, "33 33 22")).toBe("0 40 0");
});

test("one multiple of odds is for every line bet", () => {
  const system = read({ steps: [{ pass: 10, come: 10 }], odds: 2 });
  expect(stakesOn(["pass-odds", "come-odds-5"], system, "22 23 11")).toBe("0/0 20/0 20/20");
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
    const strategy = read(system);
    const { worth } = simulated(read({ rules: strategy.rules }), stakes, throws);
    expect(worthIn(walked(strategy, stakes, throws))).toEqual(worth);
    // A rise is in fractions of a chip until it is bet, so in whole chips it may differ.
    fc.pre(system.groups.every(({ loop }) => loop !== "rise"));
    expect(simulated(read(inChipsAt(strategy.system, stakes.rules)), stakes, throws).worth).toEqual(worth);
  });
  await fc.assert(property, { seed: 22, numRuns: 80 });
});

test("presets of plain rules open as steps that play the same", async () => {
  const stakes = stakesOf({ chips: 100_000, min: 15 });
  const throws = (await fc.sample(anyThrows, { seed: 22, numRuns: 10 })).flat();
  const ofRules = PRESETS.filter((preset) => !isBuilt(preset));
  const leftAsRules = ofRules.filter((preset) => {
    const system = stepsOfPreset(preset, stakes.rules);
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
  test("makes a first chip up to the minimum, and a chip on the 6 a proper one", () => {
    const once = withChip({}, "place-6", 5, 15);
    expect([
      once,
      withChip(once, "place-6", 25, 15),
      withChip({}, "hard-6", 1, 15),
      withChip({}, "buy-4", 25, 15),
    ]).toEqual([{ "place-6": 18 }, { "place-6": 48 }, { "hard-6": 1 }, { "buy-4": 25 }]);
  });

  test("scales bets that are under the minimum only when asked, and leaves the limits", () => {
    const system = { groups: [{ steps: [{ ...pair(30), "hard-6": 2 }, pair(12)] }], leave: { loss: 200 } };
    expect([underMinimum(system, 10), underMinimum(system, 15)]).toEqual([null, { bets: PAIR, suits: 10 }]);
    expect(raisedToMinimum(system, stakesOf({ min: 20 }).rules)).toEqual({
      groups: [{ steps: [{ ...pair(60), "hard-6": 4 }, pair(24)] }],
      leave: { loss: 200 },
    });
  });

  test("that removes a step keeps the loop on the step that it led to", () => {
    const system = { min: 10, steps: [pair(12), "same", "press"], loop: 3 };
    expect(withoutStep(system, 1)).toEqual({ min: 10, steps: [pair(12), "press"], loop: 2 });
    expect(withoutStep(withoutStep(system, 1), 1)).toEqual({ min: 10, steps: [pair(12)] });
  });
});
