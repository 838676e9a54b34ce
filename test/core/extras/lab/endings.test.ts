import { expect, test } from "vitest";
import { simulate } from "../../../../core/extras/lab/index.ts";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { chanceToSuffice } from "./answers/exact.ts";
import { bet } from "./support.ts";

const field = (leave) => ({ name: "Field", min: 15, steps: [{ field: 15 }], leave });

test("a session of any preset has run short exactly when it needs more than its chips", async () => {
  const sessions = [];
  const names = PRESETS.map(({ name }) => name);
  const all = await simulate(names, {
    chips: 150,
    throws: 40,
    sessions: 200,
    onSession: (each) => sessions.push(each),
  });
  expect(sessions.filter(({ needs, ending }) => needs > 150 !== (ending === "ranOut"))).toEqual([]);
  expect(new Set(sessions.map(({ ending }) => ending)).size).toBe(4);
  expect(all.map(({ played, leftAhead, leftBehind, ranOut }) => played + leftAhead + leftBehind + ranOut)).toEqual(
    names.map(() => expect.closeTo(1, 9)),
  );
});

test("the Pass Line with odds runs short as often as an exact solver says", async () => {
  const [{ ranOut, ranOutError }] = await simulate(["pass-odds"]);
  expect(Math.abs(ranOut - (1 - chanceToSuffice(300 / 15, 200, true)))).toBeLessThan(1.5 * ranOutError);
  expect(ranOut).toBeCloseTo(0.64, 1);
});

test("odds that the rack cannot pay are short at once, and the flat bet plays on", async () => {
  expect(await simulate(["pass-odds"], { chips: 20, rolls: [7, 4, 4] })).toMatchObject([
    { ranOutAt: 2, worth: [35, 35, 50] },
  ]);
});

test("a rack that is emptied is not short until a bet is asked of it", async () => {
  const place = { name: "Six", rules: [bet("place-6", 1, { when: [{ test: "point-on" }] })] };
  const shortAt = async (rolls) => (await simulate([place], { chips: 18, rolls }))[0].ranOutAt;
  expect([await shortAt([4, 7, 11, 5]), await shortAt([4, 7, 11, 5, 9])]).toEqual([null, 4]);
});

test("leaving behind ends how long a session lasts, and leaving ahead does not", async () => {
  // The first throw of the field loses 20 times in 36, and either result reaches a limit.
  const [figures] = await simulate([field({ loss: 15, profit: 15 })]);
  expect(figures).toMatchObject({ played: 0, ranOut: 0, lasts: { p50: 1, p75: 200 } });
  expect(figures.leftBehind).toBeCloseTo(20 / 36, 1);
});

test("a stop-loss just above the last bet does not make the field safe", async () => {
  const [{ ranOut, leftBehind, lasts }] = await simulate([field({ loss: 280 })]);
  expect(ranOut).toBe(0);
  expect(Math.abs(leftBehind - 0.455)).toBeLessThan(0.015);
  expect(lasts.p25).toBeLessThan(150);
});

test("reaching the goal is leaving ahead", async () => {
  const [{ reached, leftAhead, ranOut }] = await simulate(["pass"], { goal: 360, sessions: 500 });
  expect([leftAhead, ranOut]).toEqual([reached, expect.closeTo(1 - reached, 9)]);
});
