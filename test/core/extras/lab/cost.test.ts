import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hourlyOf, longRunMean } from "../../../../core/extras/lab/simulator/hourly.ts";
import { checkStrategy } from "../../../../core/extras/lab/steps/read.ts";
import { isSteady } from "../../../../core/extras/lab/strategy/reads.ts";
import { stakes, strategies } from "./arbitraries.ts";
import { bet, diceOf, simulated, stakesOf, strategyOf } from "./support.ts";

const GAMES_A_THROW = 165 / 557;
const { rules: AT_15 } = stakesOf({ min: 15 });
const hourly = (rules) => hourlyOf(strategyOf(rules), AT_15, 100);
const exactly = (cost) => ({ hourly: expect.closeTo(cost, 7), hourlyError: 0, whyNoHourly: null });

const OFF_6_AND_8 = [bet("dont-pass"), { when: [{ test: "point", in: [6, 8] }], do: "take-down", on: ["dont-pass"] }];

test("Don't Pass taken down on a 6 is charged the eleventh that it stood to win", () => {
  const { cost } = simulated(strategyOf(OFF_6_AND_8), stakesOf(), diceOf("33 11"));
  expect(cost).toBeCloseTo(10 * (3 / 220 + 1 / 11), 10);
});

const OPENINGS = fc.constantFrom(
  OFF_6_AND_8,
  [bet("dont-come"), { when: [{ test: "come-out" }], do: "take-down", on: ["dont-come-4", "dont-come-9"] }],
  [bet("dont-pass", 3), bet("dont-pass", 1, { when: [{ test: "total", in: [3, 9] }] })],
  [bet("come", 1, { when: [{ test: "up", family: "come", is: "<", value: 1 }] }), bet("come-6", 2)],
);

/** These have states without end, and would only take time. */
const isSmall = (strategy) =>
  isSteady(strategy) && !/"(add|shooter-net|stake|all|fire|small|tall)"/.test(JSON.stringify(strategy));

test("the cost of random strategies is what they lose in the long run", async () => {
  const costsItsLoss = fc.property(strategies(2, OPENINGS).filter(isSmall), stakes, (strategy, { rules }) => {
    const loss = longRunMean(strategy, rules, ({ net }) => -net);
    fc.pre(loss !== null);
    expect(longRunMean(strategy, rules, ({ cost }) => cost)).toBeCloseTo(loss, 5);
  });
  await fc.assert(costsItsLoss, { seed: 20, numRuns: 14 });
});

describe("an hour of 100 throws at a minimum of 15", () => {
  test.for(["pass", "pass-odds"])("of %s costs 7/495 of each game's bet", (name) => {
    expect(hourly(name)).toEqual(exactly(1500 * GAMES_A_THROW * (7 / 495)));
  });

  test("of Don't Pass, taken down on a 6 or 8, costs 7/180 of each bet made", () => {
    expect(hourly(OFF_6_AND_8)).toEqual(exactly(1500 * GAMES_A_THROW * (7 / 180)));
  });

  test("of bets that take no notice of each other is their sum, however many their states", () => {
    // Each number is pressed once by a hit and starts again after a seven: a unit for 6/(6+w) of its results.
    const pressed = bet("place", { ladder: [{ units: 1 }, { units: 2 }], win: 1, lose: "reset" });
    const working = { do: "call", on: ["place"], working: "on" };
    const pair = (unit, ways, lost) => 2 * unit * (1 + ways / (6 + ways)) * (lost / 36);
    const place = pair(15, 3, 6 - 3 * (9 / 5)) + pair(15, 4, 6 - 4 * (7 / 5)) + pair(18, 5, 6 - 5 * (7 / 6));
    expect(hourly([pressed, working, bet("field")])).toEqual(exactly(100 * (place + 15 / 18)));
  });

  test("is sampled, with an error, where the states have no end", () => {
    const { hourly: cost, hourlyError } = hourly([bet("pass"), { do: "add", counter: "n", value: 1 }]);
    expect(hourlyError).toBeGreaterThan(0);
    expect(Math.abs(cost - 1500 * GAMES_A_THROW * (7 / 495))).toBeLessThan(2 * hourlyError);
  });

  test("has no one cost for a strategy that leaves, chases its losses or is never taken", () => {
    expect(["hit-and-run", "oscars-grind", [bet("pass", 0.5)]].map(hourly)).toEqual(
      ["unsteady", "unsteady", "noBets"].map((whyNoHourly) => ({ hourly: null, hourlyError: null, whyNoHourly })),
    );
  });

  test("of a power press is exact number by number, and is not sampled when the numbers share a step", () => {
    const across = { "place-4": 15, "place-5": 15, "place-6": 18, "place-8": 18, "place-9": 15, "place-10": 15 };
    const costOf = (each) =>
      hourlyOf(checkStrategy({ name: "x", min: 15, steps: [across, "power-press"], each }), AT_15, 100);
    expect(costOf(true)).toMatchObject({ hourly: expect.closeTo(672, 0), hourlyError: 0 });
    expect(costOf(false)).toEqual({ hourly: null, hourlyError: null, whyNoHourly: "rareHands" });
  });
});
