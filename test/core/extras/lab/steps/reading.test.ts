import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS } from "../../../../../core/extras/lab/presets/index.ts";
import { isProblem } from "../../../../../core/extras/lab/problem.ts";
import { checkStrategy, fileOf } from "../../../../../core/extras/lab/steps/read.ts";
import { labFindings as en } from "../../../../../core/extras/lab/words/en/findings.ts";
import { labFindings as ja } from "../../../../../core/extras/lab/words/ja/findings.ts";

const steps = [{ field: 10 }];

test.for([
  [{ groups: [{ steps }, { steps }] }, "groups[1].steps: field is in an earlier group"],
  [{ steps: [...steps, "press"], loop: "rise" }, 'loop: "rise" needs two or more fixed amounts'],
  [{ steps, odds: "double" }, 'odds: give a number without quotes or "full".'],
  [
    { rules: [{ do: "bet", on: ["field"], amount: { ladder: ["press"], win: 1, lose: 0 } }] },
    "must start with an amount",
  ],
  [{ min: 10, steps: [{ "place-7": 10 }] }, '"place-7"'],
  [{ min: 10, steps: [{ field: 3.375 }] }, "steps[0].field: give a whole number."],
  [{ min: 10, steps: [...steps, "parlay"] }, 'steps[1]: give fields in { }, "same", "press"'],
  [{ min: 10, steps: ["press"] }, "steps[0]: the first step must be a layout"],
  [{ min: 10, steps: [{}] }, "steps: no step makes a bet."],
  [{ min: 10, steps, after: { loss: "double" } }, 'after.loss: give a number without quotes, "again" or "sit-out".'],
  [{ min: 10, steps, rules: [] }, 'one of "steps", "groups" and "rules"'],
])("%j is refused with %s", ([file, cause]) => {
  expect(en.problem(checkStrategy({ name: "x", ...file }))).toContain(cause);
});

const placesIn = (value, path = []) => [
  path,
  ...(typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => placesIn(inner, [...path, key]))
    : []),
];

function spoilt(value, [key, ...rest], junk) {
  if (key === undefined) return junk;
  return Object.assign(structuredClone(value), { [key]: spoilt(value[key], rest, junk) });
}

test("whatever is wrong with a file, it is said in the product's own words", async () => {
  const junk = fc.constantFrom(undefined, null, 0, -1, 1.5, 1e12, "", "x", "x".repeat(400), true, [], {}, { x: 1 }, [
    [],
  ]);
  const property = fc.property(fc.constantFrom(...PRESETS.map(fileOf)), fc.nat(), junk, (file, place, value) => {
    const places = placesIn(file);
    const read = checkStrategy(spoilt(file, places[place % places.length], value));
    fc.pre(isProblem(read));
    for (const words of [en, ja]) {
      expect(words.problem(read)).not.toMatch(
        /Invalid|Too small|Too big|Unrecognized|expected|undefined|NaN|無効|give \.|\[object/,
      );
    }
  });
  await fc.assert(property, { seed: 20, numRuns: 1000 });
});
