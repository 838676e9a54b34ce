import { expect, test } from "vitest";
import { simulate } from "../../../../core/extras/lab/index.ts";

test.for([
  ["bankroll", 500],
  ["rules", { min: 5 }],
  ["timeToBet", 10],
  ["rolls", 100],
])("the option %s: %j is refused by name", async ([option, value]) => {
  const refusal = { name: "TypeError", message: expect.stringContaining(`option "${option}"`) };
  await expect(simulate(["pass"], { sessions: 5, [option]: value })).rejects.toMatchObject(refusal);
});

test.for([300.125, "300.125"])("chips: %j is refused, and not played as 300,125", async (chips) => {
  await expect(simulate(["pass"], { chips })).rejects.toThrow("chips takes a whole number");
});

test("one session claims no error for its averages", async () => {
  expect(await simulate(["pass"], { sessions: 1 })).toMatchObject([{ meanError: null, costError: null }]);
});

test.for([[[7, 4, 4]], [[[3, 4], 4, [2, 2]]], ["Friday: 7 4 4H"]])("the rolls %j are played once", async ([rolls]) => {
  expect(await simulate(["pass"], { rolls })).toMatchObject([{ worth: [315, 315, 330], capped: 0, refused: [] }]);
});

test("a slip among listed rolls is refused at its place, and `as` settles text", async () => {
  await expect(simulate(["pass"], { rolls: [7, 34] })).rejects.toThrow('line 2, "34"');
  expect((await simulate(["pass"], { rolls: "3 4", as: "totals" }))[0].worth).toEqual([285, 285]);
});

test("each session's result is handed over in order, and they add up to the figures", async () => {
  const results = [];
  const [, odds] = await simulate(["pass", "pass-odds"], { sessions: 3000, onSession: (each) => results.push(each) });
  const own = results.filter(({ name }) => name === "pass-odds");
  expect(own.map(({ session }) => session)).toEqual([...Array(3000).keys()]);
  expect(own.reduce((sum, { chips }) => sum + chips, 0) / 3000).toBeCloseTo(odds.mean, 6);
  expect(own.filter(({ ranOutAt }) => ranOutAt !== null).length / 3000).toBe(odds.ranOut);
});

test("the caller's timers run while sessions are being played", async () => {
  let [played, playedAtTimer] = [0, 0];
  function onSession() {
    if (++played === 1) setTimeout(() => (playedAtTimer = played));
  }
  await simulate(["pass"], { sessions: 10_000, onSession });
  expect(playedAtTimer).toBeGreaterThan(0);
  expect(playedAtTimer).toBeLessThan(5000);
});
