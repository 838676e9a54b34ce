import { expect, test } from "vitest";
import { simulate } from "../../../../../core/extras/lab/index.ts";
import { chanceToReach, chanceToSuffice, handAt } from "./exact.ts";

/** Three standard errors of a share. */
const expectShare = (found, exact, sessions) =>
  expect(Math.abs(found - exact)).toBeLessThan(3 * Math.sqrt((exact * (1 - exact)) / sessions));

const PASS_AN_HOUR = (15 * (7 / 495) * 100) / (557 / 165);

test.for([
  ["pass", false, 210],
  ["pass-odds", true, 960],
])("what %s needs is what an exact solver says, whatever the bankroll", async ([name, withOdds, p90]) => {
  const suffices = (chips) => chanceToSuffice(chips / 15, 200, withOdds);
  expect([suffices(p90 - 15) < 0.9, suffices(p90) >= 0.9]).toEqual([true, true]);

  const sessions = 20_000;
  const all = [];
  const [{ needs }] = await simulate([name], { chips: 45, sessions, onSession: (each) => all.push(each.needs) });
  expectShare(all.filter((each) => each <= p90).length / sessions, suffices(p90), sessions);
  for (const [percentile, chips] of Object.entries(needs)) {
    const share = Number(percentile.slice(1)) / 100;
    const error = 3 * Math.sqrt((share * (1 - share)) / sessions);
    expect(suffices(chips)).toBeGreaterThan(share - error);
    expect(suffices(chips - 15)).toBeLessThan(share + error);
  }
});

test("an hour costs the same with odds as without, though odds go broke sooner", async () => {
  const figures = await simulate(["pass", "pass-odds"], { sessions: 1 });
  for (const { hourly } of figures) expect(hourly).toBeCloseTo(PASS_AN_HOUR, 6);
});

test.for([
  [60, 60],
  ["full", 100],
  ["empty", 240],
  ["machine", 360],
])("at the pace %s an hour is %i throws", async ([pace, throws]) => {
  const field = { name: "Field", rules: [{ do: "bet", on: ["field"], amount: 1 }] };
  const [{ hourly, meanThrows }] = await simulate([field], { pace, hours: 1, sessions: 2 });
  expect(hourly).toBeCloseTo((15 / 18) * throws, 6);
  expect(meanThrows).toBe(throws);
});

test("a goal is reached as often as gambler's ruin says, and ends the session", async () => {
  expect(chanceToReach(20, 40)).toBeCloseTo(0.362, 3);
  const ends = new Set();
  const [{ reached, sessions }] = await simulate(["pass"], {
    goal: 600,
    sessions: 5000,
    onSession: ({ chips }) => ends.add(chips),
  });
  expectShare(reached, chanceToReach(20, 40), sessions);
  expect(ends).toEqual(new Set([0, 600]));
});

test("a goal must be reached in the time that is given", async () => {
  const [{ reached, sessions }] = await simulate(["pass"], { goal: 315, throws: 1 });
  expectShare(reached, 8 / 36, sessions);
});

test("a hand is 1671/196 throws, and its net has the exact spread", async () => {
  const [pass, place] = await simulate(["pass", "place-6-8"], { shooters: 3, sessions: 30_000 });
  // A hand's length has a deviation of 6.8.
  expect(Math.abs(pass.meanThrows - (3 * 1671) / 196)).toBeLessThan(3 * 6.8 * Math.sqrt(3 / 30_000));
  for (const percent of [5, 25, 50, 75, 95]) expect(pass.hand[`p${percent}`]).toBe(15 * handAt(percent / 100));
  expect(place.hand.worst).toBe(-36);
});

test("odds are compared at each multiple up to the table's, at one cost and a growing risk", async () => {
  const figures = await simulate(["pass"], { ask: "odds", odds: 5, min: 10, chips: 300, sessions: 2000 });
  expect(figures.map(({ name }) => name)).toEqual(["pass 0x", "pass 1x", "pass 2x", "pass 3x", "pass 5x"]);
  for (const { hourly } of figures) expect(hourly).toBeCloseTo((PASS_AN_HOUR * 10) / 15, 6);
  const risks = figures.map(({ ranOut }) => ranOut);
  expect(risks).toEqual([...new Set(risks)].sort((a, b) => a - b));
  await expect(simulate(["place-6-8"], { ask: "odds" })).rejects.toThrow("a line or come bet");
});
