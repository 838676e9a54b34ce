import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulated, stakesOf, strategyOf, walked, worthIn } from "../support.ts";

// Those whose `by` says so were computed by crapssim 0.4.1, by Sean Kent and others, and the rest by plain arithmetic.
const CASES = readFileSync(new URL("../../../../cases/systems.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.for(CASES)("$strategy at a minimum of $min matches $by on every throw", ({ strategy, min, dice, worth }) => {
  const played = [strategyOf(strategy), stakesOf({ chips: 100_000, min }), dice];
  expect(simulated(...played).worth).toEqual(worth);
  expect(worthIn(walked(...played))).toEqual(worth);
});
