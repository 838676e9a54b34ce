import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withOdds } from "../../../../core/extras/lab/multiples.ts";
import { USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import { batchPlayer, COLUMN } from "../../../../core/extras/lab/simulator/batch.ts";
import { readsRack } from "../../../../core/extras/lab/strategy/reads.ts";
import { THROWS } from "../../../../core/games/casino-craps/settle.ts";
import { SeededDice } from "../../../../core/maths/seeded-dice.ts";
import { stakes, strategies } from "./arbitraries.ts";
import { bet, diceOf, stakesOf, strategyOf, walked } from "./support.ts";

function rowOf(strategy, setup, session = 0) {
  const [row] = batchPlayer()({
    experiment: { ...USUAL_SETUP, ...setup, strategies: [strategy] },
    first: session,
    sessions: 1,
  });
  return {
    ...Object.fromEntries(Object.entries(COLUMN).map(([name, column]) => [name, row[column]])),
    net: row.at(-1),
  };
}

const throwsOf = (session, count) =>
  Array.from(new SeededDice(USUAL_SETUP.seed).fill(new Uint8Array(count), session, 36), (place) => THROWS[place]);

const isShort = (session) =>
  session.some(({ effects }) => effects.some(({ refusal }) => refusal?.reason === "shortRack"));

test("at the table, what a session needs pays for every bet, and a chip less does not", async () => {
  const needed = [];
  const isLeast = fc.property(
    strategies(6).filter((each) => !readsRack(each)),
    stakes,
    fc.nat(999),
    (strategy, { chips, rules }, session) => {
      const { needs } = rowOf(strategy, { chips, rules, throws: 30 }, session);
      const shortWith = (rack) => isShort(walked(strategy, { chips: rack, rules }, throwsOf(session, 30)));
      needed.push(needs);
      // A table takes no empty rack, and a strategy that never bets needs nothing.
      const [enough, less] = [Math.max(1, needs), Math.max(1, needs - 1)];
      expect([shortWith(enough), shortWith(less)]).toEqual([false, less < needs]);
    },
  );
  await fc.assert(isLeast, { seed: 23, numRuns: 12 });
  expect(needed.filter((needs) => needs > 1).length).toBeGreaterThan(6);
});

test("no bankroll is said to be needed where play depends on it", () => {
  const careful = strategyOf([bet("pass", 1, { when: [{ test: "rack", is: ">", value: 5 }] })]);
  expect([rowOf(careful, {}).needs, rowOf(strategyOf("pass"), { goal: 600 }).needs]).toEqual([-1, -1]);
});

test.for([0, 1, 2])(
  "session %i of three shooters ends at the table's third seven-out, and its hand at the first",
  (session) => {
    const [strategy, rich] = [strategyOf("iron-cross"), stakesOf({ chips: 100_000 })];
    const played = walked(strategy, rich, throwsOf(session, 80));
    const ends = played.filter(({ table, dice }) => table.play.point !== null && dice[0] + dice[1] === 7);
    expect(rowOf(strategy, { ...rich, shooters: 3 }, session)).toMatchObject({
      throws: played.indexOf(ends[2]) + 1,
      net: ends[2].player.net,
    });
    expect(rowOf(strategy, { ...rich, chips: 10, throws: 1 }, session).hand).toBe(ends[0].player.net);
  },
);

test("on the way to a goal, a strategy that cannot pay its next bet ends there", () => {
  const row = rowOf(strategyOf([bet("field", 3)]), { ...stakesOf({ chips: 50 }), goal: 10_000, throws: 1_000_000 });
  expect(row).toMatchObject({ reached: 0, net: -30, throws: row.ranOutAt });
});

test("another multiple of odds goes behind every line, whether or not it had any", () => {
  const betsWith = (name, odds) => walked(withOdds(strategyOf(name), odds), stakesOf(), diceOf("22 11")).at(-1).bets;
  expect(betsWith("pass", 2)).toEqual({ pass: 10, "pass-odds": 20 });
  expect(betsWith("molly", 0)).toEqual({ pass: 10, come: 10 });
  expect(withOdds(strategyOf("inside"), 2)).toBeNull();
});
