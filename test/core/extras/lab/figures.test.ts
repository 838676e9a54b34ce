import { describe, expect, test } from "vitest";
import { csvOf } from "../../../../core/extras/lab/figures/csv.ts";
import { Histogram } from "../../../../core/extras/lab/figures/histogram.ts";
import { plusOrMinus, share } from "../../../../core/extras/lab/figures/text.ts";
import { run } from "../../../../core/extras/lab/run.ts";
import { USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import { jobDoer, Thread } from "../../../../core/extras/lab/threads.ts";
import { SeededDice } from "../../../../core/maths/seeded-dice.ts";
import { diceOf, figuresOf, simulated, stakesOf, strategyOf } from "./support.ts";

const expectNear = (actual, exact, error) => expect(Math.abs(actual - exact)).toBeLessThan(error);

test("pass with odds closes on its exact mean, deviation and chance of going broke", async () => {
  const [figures] = await figuresOf(["pass-odds"], { chips: 300, sessions: 200_000 });
  // Three standard errors.
  expectNear(figures.mean, 297.13, 1.7);
  expectNear(figures.sd, 250.53, 1.3);
  expectNear(figures.broke, 0.2113, 0.0028);
  expectNear(figures.meanError, (1.96 * 250.53) / Math.sqrt(200_000), 0.01);
  expectNear(figures.brokeError, 1.96 * Math.sqrt((0.2113 * 0.7887) / 200_000), 0.0001);
});

describe("the cost", () => {
  const costOf = (rules, throws, stakes) => simulated(strategyOf(rules), stakesOf(stakes), diceOf(throws)).cost;

  test.for([
    ["a win as much as a loss", "pass", "34 11", {}, (20 * 7) / 495],
    ["nothing for odds", "pass-odds", "22 22", {}, (10 * 7) / 495],
    ["nothing for a bet that is not settled", "pass", "22 33", {}, 0],
    ["a come bet's own edge after it has travelled", "molly", "22 33 34", {}, (30 * 7) / 495],
    ["a place bet each time that it hits", "place-6-8", "22 33 33 34", {}, (4 * 12) / 66],
    ["the field by the house rules", "field-martingale", "34 34", { field: "triple-12" }, 30 / 36],
  ])("counts %s", ([, preset, throws, rules, cost]) => {
    expect(costOf(preset, throws, rules)).toBeCloseTo(cost, 9);
  });

  test("is what the mean closes on, with far less error", async () => {
    const [{ cost, costError, mean, meanError }] = await figuresOf(["iron-cross"], { chips: 100_000 });
    expectNear(100_000 - mean, cost, meanError * 1.5);
    expect(costError).toBeLessThan(meanError / 20);
  });
});

test("one throw of the field has the figures that can be counted by hand", async () => {
  const [figures] = await figuresOf(["field-martingale"], { chips: 10, throws: 1 });
  expectNear(figures.broke, 20 / 36, 0.015);
  expect(figures.ahead).toBeCloseTo(1 - figures.broke, 9);
  expect(figures.spread).toEqual({ p5: 0, p25: 0, p50: 0, p75: 20, p95: 30 });
});

test("a Martingale that cannot pay its next bet has run out, though it is not broke", async () => {
  const stuck = simulated(strategyOf("field-martingale"), stakesOf({ chips: 100 }), diceOf("34 34 34 22 22"));
  expect(stuck).toMatchObject({ worth: [90, 70, 30, 30, 30], broke: 0, ranOutAt: 3 });
  // With 20 chips the first throw, lost 20 times in 36, leaves too little to double.
  const [{ lasts, ranOut, broke }] = await figuresOf(["field-martingale"], { chips: 20, throws: 2 });
  expect(lasts).toEqual({ p5: 1, p25: 1, p50: 1, p75: 2, p95: 2 });
  expect(broke).toBe(0);
  expectNear(ranOut, 20 / 36, 0.015);
});

test("every strategy plays the same dice, whatever plays beside it, and another seed gives others", async () => {
  const sizes = { chips: 100, sessions: 3000 };
  const [[alone], [, beside], [reseeded]] = await Promise.all([
    figuresOf(["molly"], sizes),
    figuresOf(["across", "molly", "pass"], sizes),
    figuresOf(["molly"], { ...sizes, seed: "other" }),
  ]);
  expect(beside).toEqual(alone);
  expect(reseeded.mean).not.toBe(alone.mean);
});

test("a run that is dropped sends no more work, and a thread's failure is thrown", async () => {
  const experiment = { ...USUAL_SETUP, sessions: 100_000_000, strategies: [strategyOf("pass")] };
  const sent = [];
  const thread = new Thread((batch) => sent.push(batch));
  const running = run(experiment, [thread]);
  const first = running.next();
  thread.answer(jobDoer()(sent[0]));
  expect((await first).value.figures()[0].sessions).toBe(sent[0].sessions);
  expect(sent.length).toBeLessThan(5);
  thread.fail(new Error("gone"));
  await expect(running.next()).rejects.toThrow("gone");
});

test("the dice are even, within a session and from one session to the next", () => {
  const [dice, thrown] = [new SeededDice("1"), new Uint8Array(2)];
  const [within, between] = [new Array(1296).fill(0), new Array(1296).fill(0)];
  for (let session = 0, last = 0; session < 129_600; session++, last = thrown[0]) {
    dice.fill(thrown, session, 36);
    within[thrown[0] * 36 + thrown[1]]++;
    between[last * 36 + thrown[0]]++;
  }
  // Chi-squared with 1,295 degrees of freedom has a deviation of 51.
  for (const counts of [within, between])
    expectNear(
      counts.reduce((sum, n) => sum + (n - 100) ** 2 / 100, 0),
      1295,
      175,
    );
});

test("a histogram is exact for small numbers, and within 1% below for large ones", () => {
  for (const value of [0, 1, -1, 255, -255, 256, -256, 1001, -1001, 987_654_321, -987_654_321]) {
    const histogram = new Histogram();
    for (const each of [-2e9, value, 2e9]) histogram.add(each);
    const [found] = histogram.valuesAt([2]);
    expect(value - found).toBeGreaterThanOrEqual(0);
    expect(value - found).toBeLessThanOrEqual(Math.abs(value) < 256 ? 0 : Math.abs(value) / 100);
  }
});

test("a rounded figure never says never, always or no error", () => {
  expect([0, 0.0001, 0.996, 0.9999, 1].map(share)).toEqual(["0%", "<0.1%", "99.6%", ">99.9%", "100%"]);
  expect([0.004, 2.31].map(plusOrMinus)).toEqual(["±0.1", "±2.4"]);
});

test("a name stays text in a spreadsheet, and a loss stays a number", () => {
  expect(csvOf([["=1+1", "@x", "6-8", "3-point", 'a,"b"', "a\nb", -5, "\u0001=1+1", "\u200b=1", "a;=1"]])).toBe(
    `\ufeff'=1+1,'@x,'6-8,3-point,"a,""b""",a b,-5,' =1+1,'\u200b=1,"a;=1"\n`,
  );
});
