import { expect, test } from "vitest";
import { houseEdge } from "../../../../core/games/casino-craps/edge.ts";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { toNumber, toText } from "../../../../core/maths/fraction.ts";
import { enumerate, net } from "../../../support/exact.ts";
import { casino } from "../../../support/harness.ts";
import { rowsOf } from "../../../support/manual.ts";

const each = (bets, edge) => Object.fromEntries(bets.split(" ").map((bet) => [bet, edge]));

/** A family of bets on the box numbers, with its edges from the 6 and 8 outwards. */
const onBoxes = (family, ...edges) =>
  Object.assign({}, ...edges.map((edge, step) => each(`${family}-${6 - step} ${family}-${8 + step}`, edge)));

const DONT = {
  ...each("dont-pass dont-come", "3/220"),
  "dont-pass-odds": "0",
  // Once it has travelled it is the other side of a put bet.
  ...onBoxes("dont-come", "-1/11", "-1/5", "-1/3"),
  ...onBoxes("dont-come-odds", "0", "0", "0"),
  ...onBoxes("lose", "1/55", "1/40", "1/33"),
  ...onBoxes("lay", "1/44", "1/50", "1/60"),
  fire: "20.76%",
};

const DO = {
  ...each("pass come", "7/495"),
  "pass-odds": "0",
  ...onBoxes("come", "1/11", "1/5", "1/3"),
  ...onBoxes("come-odds", "0", "0", "0"),
  ...onBoxes("place", "1/66", "1/25", "1/15"),
  ...onBoxes("buy", "1/44", "1/50", "1/60"),
  ...each("big-6 big-8 hard-6 hard-8", "1/11"),
  ...each("hard-4 hard-10 any-craps three eleven c-and-e", "1/9"),
  ...each("two twelve hop-1-1 hop-2-2 hop-3-3 hop-4-4 hop-5-5 hop-6-6", "5/36"),
  ...each("hop-1-2 hop-1-3 hop-1-4 hop-1-5 hop-1-6 hop-2-3 hop-2-4 hop-2-5", "1/9"),
  ...each("hop-2-6 hop-3-4 hop-3-5 hop-3-6 hop-4-5 hop-4-6 hop-5-6", "1/9"),
  ...each("horn-high-2 horn-high-12", "23/180"),
  ...each("horn-high-3 horn-high-11", "11/90"),
  ...each("small tall", "18.30%"),
  all: "20.61%",
  field: "1/18",
  "any-seven": "1/6",
  horn: "1/8",
  world: "2/15",
};

const USUAL = { ...DO, ...DONT };

// A 2 comes before a 7 one time in 7, and a 3 one time in 4. The outer edges follow from that and the payouts.
const CRAPLESS = {
  ...DO,
  ...each("pass come", "373/6930"),
  ...onBoxes("come", "1/11", "1/5", "1/3", "1/2", "5/7"),
  ...onBoxes("come-odds", "0", "0", "0", "0", "0"),
  ...onBoxes("place", "1/66", "1/25", "1/15", "1/16", "1/14"),
  ...onBoxes("buy", "1/44", "1/50", "1/60", "1/80", "1/140"),
};

const BOUGHT_UP_FRONT = onBoxes("buy", "1/21", "1/21", "1/21");

const TABLES = [
  [{}, USUAL],
  [{ odds: 100, bar: 2 }, USUAL],
  [{ field: "triple-12" }, { ...USUAL, field: "1/36" }],
  [{ bonus: "34-34-175" }, { ...USUAL, ...each("small tall", "7.76%"), all: "7.46%" }],
  [{ commission: "up-front" }, { ...USUAL, ...BOUGHT_UP_FRONT, ...onBoxes("lay", "1/25", "1/31", "1/41") }],
  [{ crapless: true }, CRAPLESS],
  [
    { crapless: true, commission: "up-front" },
    { ...CRAPLESS, ...BOUGHT_UP_FRONT, ...each("buy-2 buy-3 buy-11 buy-12", "1/21") },
  ],
];

const BONUS_BETS = ["fire", "small", "tall", "all"];

const percent = (edge) => `${(100 * toNumber(edge)).toFixed(2)}%`;

test.each(TABLES)("under %j, these are all the bets, and these their house edges", (asked, edges) => {
  const { rules } = casino(asked).table;
  const shown = (bet) => [bet, (BONUS_BETS.includes(bet) ? percent : toText)(houseEdge(rules, bet))];
  expect(Object.fromEntries([...layoutOf(rules).keys()].map(shown))).toEqual(edges);
});

test("the all bet's edge is exactly what inclusion and exclusion give", () => {
  // Every total comes before a 7 with chance Σ ±6 / (6 + the ways to roll a subset of them), over all subsets.
  const subsets = [1n, 2n, 3n, 4n, 5n, 5n, 4n, 3n, 2n, 1n].reduce(
    (sums, ways) =>
      sums.flatMap(([sign, sum]) => [
        [sign, sum],
        [-sign, sum + ways],
      ]),
    [[1n, 6n]],
  );
  const whole = Array.from({ length: 36 }, (_, index) => BigInt(index + 1)).reduce((a, b) => a * b);
  const wins = subsets.reduce((total, [sign, sum]) => total + (sign * 6n * whole) / sum, 0n);
  const [top, bottom] = houseEdge(casino().table.rules, "all");
  expect(top * whole).toBe(bottom * (whole - 151n * wins));
});

// Each outlay is the edge's denominator times a round number, so what is lost on average is easy to read.
test.each([
  [{}, "", { pass: 495 }, "-7"],
  [{}, "", { "dont-pass": 220 }, "-3"],
  [{}, "22", { come: 495 }, "-7"],
  [{ bar: 2 }, "22", { "dont-come": 220 }, "-3"],
  [{}, "", { "place-6": 66 }, "-1"],
  [{}, "", { "hard-4": 9 }, "-1"],
  [{}, "", { world: 15 }, "-2"],
  [{ commission: "up-front" }, "", { "lay-4": 40 }, "-1"],
  [{ crapless: true, chips: 6930 }, "", { pass: 6930 }, "-373"],
])("under %j after %j, playing out %j in every way nets %s", (options, before, bets, expected) => {
  const t = casino(options);
  if (before) t.rolls(before);
  t.bet("p1", bets);
  expect(enumerate(t, ({ play, players }) => JSON.stringify([play.point, players[0].bets]))(net)).toBe(expected);
});

test("the manual gives the true edges", () => {
  for (const [named, exact, rounded] of rowsOf("reference/craps.md", "House edges")) {
    const [bets, asked] = named.split(/ \(|\)/);
    const { rules } = casino(asked ? JSON.parse(`{${asked}}`) : {}).table;
    for (const bet of bets.split(", ")) {
      const edge = houseEdge(rules, bet);
      expect([BONUS_BETS.includes(bet) ? "" : toText(edge), percent(edge)], bet).toEqual([exact, rounded]);
    }
  }
});
