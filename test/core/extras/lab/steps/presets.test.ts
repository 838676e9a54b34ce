import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulated, stakesOf, strategyOf, walked, worthIn } from "../support.ts";
import { read } from "./support.ts";

const casesIn = (name) =>
  readFileSync(new URL(`../../../../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// Those whose `by` says so were computed by crapssim 0.4.1, by Sean Kent and others, and the rest by plain arithmetic.
test.for(casesIn("systems"))(
  "$strategy at a minimum of $min matches $by on every throw",
  ({ strategy, min, dice, worth }) => {
    const played = [strategyOf(strategy), stakesOf({ chips: 100_000, min }), dice];
    expect(simulated(...played).worth).toEqual(worth);
    expect(worthIn(walked(...played))).toEqual(worth);
  },
);

test.for(casesIn("steps"))("$strategy.name plays as it reads", ({ strategy, rolls, worth }) => {
  const dice = rolls.split(" ").map((total) => [Math.floor(total / 2), Math.ceil(total / 2)]);
  const played = [read(strategy), stakesOf({ chips: 1000, min: strategy.min }), dice];
  expect(simulated(...played).worth).toEqual(worth);
  expect(worthIn(walked(...played))).toEqual(worth);
});
