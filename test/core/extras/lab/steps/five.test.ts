// Five systems that players use, in the files that the builder writes for them: the browser test holds it to that.
import { expect, test } from "vitest";
import { simulate } from "../../../../../core/extras/lab/index.ts";
import FIVE from "../../../../cases/built/five.json" with { type: "json" };
import { read, stakesOn } from "./support.ts";

const built = (name) => read({ ...FIVE[name], min: undefined });

test.for([
  ["craps-check", ["pass", "any-craps"], "11 34 22 11 22 33 34 11", "10/1 10/1 10/1 10/0 10/0 10/1 10/0 10/1"],
  [
    "hop-the-sevens",
    ["hop-1-6", "hop-2-5", "hop-3-4"],
    "11 16 22 33 34 25 11",
    "5/5/5 10/10/10 5/5/5 0/0/0 0/0/0 10/10/10 5/5/5",
  ],
  ["dalembert", ["dont-pass"], "11 34 34 34 66 22 34 11 11 11", "10 10 20 30 40 40 40 30 20 10"],
  [
    "three-throws",
    ["place-4", "place-8"],
    "23 33 11 44 33 23 22 22 33 11",
    "0/0 10/12 10/12 10/12 0/0 0/0 0/0 10/12 0/0 10/12",
  ],
  [
    "patient-field",
    ["dont-pass", "place-6", "field"],
    "23 33 44 22 33 34 34 11 34",
    "10/0/0 10/12/0 10/12/10 10/12/10 10/12/0 10/12/0 10/0/10 10/0/10 10/0/0",
  ],
])("%s makes the bets of its description", ([name, ids, throws, stakes]) => {
  expect(stakesOn(ids, built(name), throws)).toBe(stakes);
});

test("the d'Alembert has no top", () => {
  const losses = new Array(150).fill("34").join(" ");
  const stakes = stakesOn(["dont-pass"], built("dalembert"), `${losses} 11 11`, { chips: 1_000_000 });
  expect(stakes.split(" ").slice(-3)).toEqual(["1500", "1510", "1500"]);
});

test("Pass with a craps check costs 125/196 for one shooter", async () => {
  // A shooter has 495/196 come-out throws. Each risks 10 at 7/495 and 1 at 1/9, which is 125/495.
  const options = { min: 10, chips: 100_000, shooters: 1, sessions: 100_000 };
  const [{ cost, wagered }] = await simulate([{ name: "x", ...FIVE["craps-check"] }], options);
  expect(cost / wagered).toBeCloseTo(125 / 495 / 11, 10);
  expect(cost).toBeCloseTo(125 / 196, 2);
});

test("a stake that the table rounds costs what its own payouts say", async () => {
  // A buy of 25 on the 4 wins 49 three times for each six that it loses: 3 chips in 225.
  const file = { name: "x", steps: [{ "buy-4": 25 }], when: "always" };
  const [{ cost, wagered }] = await simulate([file], { min: 10, chips: 100_000, sessions: 2000 });
  expect(cost / wagered).toBeCloseTo(3 / 225, 4);
});
