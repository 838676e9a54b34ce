import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { Simulator } from "../../../../core/extras/lab/simulator/simulator.ts";
import { EVERY_BET } from "../../../../core/extras/lab/strategy/bets.ts";
import { acceptanceOf } from "../../../../core/extras/lab/strategy/refused.ts";
import { FAMILIES } from "../../../../core/games/casino-craps/kinds.ts";
import { some, stakes, strategies } from "./arbitraries.ts";
import { diceOf, walked } from "./support.ts";

const { constantFrom: among, oneof } = fc;
const whole = (min, max) => fc.integer({ min, max });

// Fair dice would hardly ever win a bonus bet, so a hand that wins them all is dealt in among them.
const HOT_HAND = diceOf("11 11 12 12 22 22 23 23 33 33 44 44 45 45 55 55 56 56 66 66");
const faces = fc.noBias(fc.tuple(whole(1, 6), whole(1, 6)));
const dice = some(oneof({ weight: 40, arbitrary: faces.map((one) => [one]) }, among(HOT_HAND)), 50, 30).map((runs) =>
  runs.flat(),
);

function sessionOf(simulator, chips, thrown) {
  simulator.sit(chips);
  return Array.from(thrown, (_, index) => {
    simulator.play(thrown, index + 1);
    const { worth, net, cost, wagered, capped, lastSettled, ranOutAt } = simulator.totals;
    return { rack: worth - simulator.laid, net, cost, wagered, capped, lastSettled, ranOutAt, left: simulator.leftAt };
  });
}

function expectAgreement(strategy, { chips, rules }, throws) {
  const thrown = Uint8Array.from(throws, ([first, second]) => first * 6 + second - 7);
  const session = walked(strategy, { chips, rules }, throws);
  const byRules = sessionOf(new Simulator(strategy, rules, 1), chips, thrown);
  expect(byRules.map(({ rack, net }) => [rack, net]).join(" ")).toBe(
    session.map(({ player }) => [player.chips, player.net]).join(" "),
  );

  const short = session.findIndex(({ effects }) => effects.some(({ refusal }) => refusal?.reason === "shortRack"));
  expect(byRules.at(-1).ranOutAt ?? -1).toBe(short);

  // What other sessions left in the graph must change nothing, whether or not they filled it.
  for (const bytes of [20_000, 400_000]) {
    const simulator = new Simulator(strategy, rules, bytes);
    for (const other of [chips * 9, chips - 11, chips + 7]) {
      simulator.sit(other);
      simulator.play(thrown, thrown.length);
    }
    expect(JSON.stringify(sessionOf(simulator, chips, thrown))).toBe(JSON.stringify(byRules));
  }

  const { taken } = acceptanceOf(strategy, rules, rules.min);
  const raised = session.flatMap(({ before, bets }) =>
    Object.keys(bets).filter((id) => bets[id] > (before.bets[id] ?? 0)),
  );
  expect(raised.filter((id) => !taken.has(id))).toEqual([]);
  return session.flatMap(({ results }) => results);
}

test("random strategies under random house rules give the same racks in the simulator as at the table", async () => {
  const won = new Set();
  const agrees = fc.property(strategies(10), stakes, dice, (...played) => {
    for (const { bet, outcome } of expectAgreement(...played))
      if (outcome === "win") won.add(EVERY_BET.get(bet).family);
  });
  await fc.assert(agrees, { seed: 14, numRuns: 100 });
  expect([...won].sort()).toEqual(FAMILIES.toSorted());
});

test.for(PRESETS)("so does $name", async (preset) => {
  await fc.assert(
    fc.property(stakes, dice, (...played) => void expectAgreement(preset, ...played)),
    { seed: 14, numRuns: 2 },
  );
});
