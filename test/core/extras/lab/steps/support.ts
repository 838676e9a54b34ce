import * as fc from "fast-check";
import { expect } from "vitest";
import { isProblem } from "../../../../../core/extras/lab/problem.ts";
import { PRESSES } from "../../../../../core/extras/lab/steps/format.ts";
import { checkStrategy } from "../../../../../core/extras/lab/steps/read.ts";
import { diceOf, simulated, stakesOf, walked, worthIn } from "../support.ts";

export function read(file) {
  const strategy = checkStrategy({ name: "test", ...(file.steps && { min: 10 }), ...file });
  if (isProblem(strategy)) throw new Error(`No strategy: ${JSON.stringify(strategy)}`);
  return strategy;
}

/** The chips on these bets for each throw, as "12/12 24/12". The simulator must come to the same rack. */
export function stakesOn(ids, strategy, throws, stakes = {}) {
  const played = [strategy, stakesOf({ chips: 5000, ...stakes }), diceOf(throws)];
  const session = walked(...played);
  expect(simulated(...played).worth).toEqual(worthIn(session));
  return session.map(({ bets }) => ids.map((id) => bets[id] ?? 0).join("/")).join(" ");
}

const BETS = "pass dont-pass come dont-come field place-4 place-5 place-6 place-8 buy-10 lay-4 hard-6 fire".split(" ");
const layout = (minKeys) =>
  fc.dictionary(fc.constantFrom(...BETS), fc.integer({ min: 10, max: 60 }), {
    minKeys,
    maxKeys: 5,
    noNullPrototype: true,
  });
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const go = fc.constantFrom("again", "sit-out", 0, 1, -1, 2);
const counted = fc.record({ count: fc.integer({ min: 1, max: 5 }), go });
const limit = fc.integer({ min: 1, max: 400 });

export const anySystem = fc
  .tuple(
    layout(1),
    fc.array(fc.oneof(layout(0), fc.constantFrom(...PRESSES)), { maxLength: 4 }),
    some({
      each: fc.boolean(),
      loop: fc.integer({ min: 1, max: 3 }),
      hitsOn: fc.subarray(BETS, { minLength: 1 }),
      comeOut: fc.boolean(),
      uncovered: fc.boolean(),
      odds: some({ pass: fc.constantFrom(2, "full"), "dont-come": fc.constant(1) }),
      after: some({ hit: go, loss: go, "seven-out": go, "point-made": go, hits: counted, throws: counted }),
      leave: some({ profit: limit, loss: limit, fall: limit }),
    }),
  )
  .map(([first, later, rest]) => ({ min: 10, steps: [first, ...later], ...rest }));

export const anyThrows = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })), {
  minLength: 40,
  maxLength: 40,
});
