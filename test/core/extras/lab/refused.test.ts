import { expect, test } from "vitest";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { refusedBets } from "../../../../core/extras/lab/strategy/refused.ts";
import { bet, stakesOf, strategyOf } from "./support.ts";

test.for([
  ["dont-pass", { crapless: true }, ["dont-pass notHere"]],
  ["hammerlock", { crapless: true }, ["dont-pass notHere", "dont-pass-odds notHere"]],
  [[bet("pass", 0.5), bet("pass-odds", { odds: 1 })], {}, ["pass belowMinimum", "pass-odds needsFlat"]],
  [[bet("field", { ladder: [1, 0.5], win: 1, lose: 0 })], {}, ["field belowMinimum"]],
  [[bet("place-6")], { max: 11 }, ["place-6 aboveMaximum"]],
  [[bet("pass", 1, { when: [{ test: "point-on" }] })], {}, ["pass closed"]],
  [[bet("field", 100)], { max: 50 }, []],
])("%j under %j is refused %j", ([rules, house, expected]) => {
  const refused = refusedBets(strategyOf(rules), stakesOf(house).rules);
  expect(refused.map(({ bet, reason }) => `${bet} ${reason}`)).toEqual(expected);
});

test.for([1, 5, 15, 25])("a usual table with a minimum of %i takes every bet of every preset", (min) => {
  expect(PRESETS.flatMap((preset) => refusedBets(preset, stakesOf({ min }).rules))).toEqual([]);
});
