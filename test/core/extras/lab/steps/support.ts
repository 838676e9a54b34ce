import * as fc from "fast-check";
import { expect } from "vitest";
import { isProblem } from "../../../../../core/extras/lab/problem.ts";
import { checkStrategy } from "../../../../../core/extras/lab/steps/read.ts";
import { PRESSES } from "../../../../../core/extras/lab/strategy/format.ts";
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
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const go = fc.constantFrom("again", "sit-out", 0, 1, 1, -1, 2);
const few = fc.integer({ min: 1, max: 4 });
const counted = fc.record({ count: few, go });
const limit = fc.integer({ min: 1, max: 400 });
const when = fc.oneof(
  fc.constantFrom("always", "point-on", "come-out"),
  fc.record({ afterPoint: few }),
  fc.record({ throws: few, without: fc.subarray([2, 4, 6, 7, 9], { minLength: 1 }) }),
);

function anyGroup(bets) {
  const layout = (minKeys) =>
    fc.dictionary(fc.constantFrom(...bets), fc.integer({ min: 10, max: 60 }), {
      minKeys,
      maxKeys: 4,
      noNullPrototype: true,
    });
  return fc
    .tuple(
      layout(1),
      fc.array(fc.oneof(layout(0), fc.constantFrom(...PRESSES)), { maxLength: 4 }),
      some({
        when,
        each: fc.boolean(),
        loop: fc.constantFrom(1, 2, 3, "rise"),
        hitsOn: fc.subarray(bets, { minLength: 1 }),
        uncovered: fc.boolean(),
        odds: some({ pass: fc.constantFrom(2, "full"), "dont-come": fc.constant(1) }),
        after: some({ hit: go, loss: go, "seven-out": go, "point-made": go, hits: counted, throws: counted }),
      }),
    )
    .map(([first, later, rest]) => ({ steps: [first, ...later], ...rest }))
    .filter(
      ({ loop, steps }) => loop !== "rise" || (steps.length > 1 && steps.every((step) => typeof step === "object")),
    );
}

/** One group of these bets, or two that share them out. */
export function systemsOf(bets) {
  const halves = [0, 1].map((half) => anyGroup(bets.filter((_, place) => place % 2 === half)));
  const groups = fc.oneof(fc.tuple(anyGroup(bets)), fc.tuple(...halves));
  const shared = some({ min: fc.constant(10), leave: some({ profit: limit, loss: limit, fall: limit }) });
  return fc.noBias(fc.tuple(groups, shared)).map(([groups, rest]) => ({ groups, ...rest }));
}

export const anySystem = systemsOf(BETS);

export const anyThrows = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })), {
  minLength: 40,
  maxLength: 40,
});
