import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bet, diceOf, simulated, stakesOf, strategyOf, walked, worthIn } from "./support.ts";

// crapssim 0.4.1, by Sean Kent and others, computed these.
const CASES = readFileSync(new URL("../../../cases/strategies.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.for(CASES)("$strategy matches crapssim on every throw", ({ strategy, dice, worth }) => {
  const played = [strategyOf(strategy), stakesOf({ chips: 100_000 }), dice];
  expect(simulated(...played).worth).toEqual(worth);
  expect(worthIn(walked(...played))).toEqual(worth);
});

/** The bets that were down for each throw. The simulator must come to the same chips. */
function betsOf(rules, throws, stakes = {}) {
  const played = [strategyOf(rules), stakesOf(stakes), diceOf(throws)];
  const session = walked(...played);
  expect(simulated(...played).worth).toEqual(worthIn(session));
  return session.map(({ bets }) => bets);
}

const stakesOn = (id, ...played) => betsOf(...played).map((bets) => bets[id] ?? 0);

describe("an amount", () => {
  test("is raised to what pays whole chips, commission included", () => {
    expect(betsOf([bet("place-5 place-6 buy-4 lay-10 horn field")], "11", { min: 13 })).toEqual([
      { "place-5": 15, "place-6": 18, "buy-4": 20, "lay-10": 40, horn: 16, field: 13 },
    ]);
  });

  test("in proper units is six fifths as much on the 6, and in chips is the same at any minimum", () => {
    const rules = [bet("place-5 place-6", { units: 2 }), bet("place-8", 2), bet("field", { chips: 25 })];
    expect(betsOf(rules, "11", { min: 15 })).toEqual([{ "place-5": 30, "place-6": 36, "place-8": 30, field: 25 }]);
  });

  test.for([
    ["up", [18, 42, 96]],
    ["nearest", [18, 42, 90]],
    ["down", [18, 36, 78]],
  ])("of the stake and the win, rounded %s, is %j", ([round, stakes]) => {
    const ladder = { ladder: [{ units: 1 }, { stake: 1, win: 1, round }], win: 1, lose: "reset" };
    expect(stakesOn("place-6", [bet("place-6", ladder)], "22 33 33 11", { min: 15 }).slice(1)).toEqual(stakes);
  });

  test("can win back the fall from the best, up to a most", () => {
    const rules = [bet("field", { units: 1, fall: 1, most: { units: 5 } })];
    expect(stakesOn("field", rules, "23 23 23 23 45 45 45 45")).toEqual([10, 20, 40, 50, 50, 50, 30, 10]);
  });

  test("is not raised by the error of floating point", () => {
    expect(betsOf([bet("eleven", 0.1)], "11", { min: 30 })).toEqual([{ eleven: 3 }]);
  });

  test.for([
    ["pass", "22", "full", {}, 30],
    ["pass", "33", "full", {}, 50],
    ["pass", "22", 2, {}, 20],
    ["pass", "22", 10, {}, 30],
    ["pass", "23", "full", { min: 15, odds: 1 }, 14],
    ["dont-pass", "22", "full", {}, 60],
    ["dont-pass", "23", 2, {}, 30],
  ])("of odds behind %s after %s, at %s under %j, is %i", ([flat, point, odds, rules, amount]) => {
    const strategy = [bet(flat), bet(`${flat}-odds`, { odds })];
    expect(stakesOn(`${flat}-odds`, strategy, `${point} 11`, rules)).toEqual([0, amount]);
  });

  test("that the rack cannot pay in full is passed over", () => {
    expect(betsOf("pass-odds", "33 11", { chips: 59 })).toEqual([{ pass: 10 }, { pass: 10 }]);
  });

  test("that the table refuses is passed over, and the reason is kept", () => {
    const [{ bets, effects }] = walked(strategyOf([bet("field", 0.5)]), stakesOf(), diceOf("34"));
    expect(bets).toEqual({});
    expect(effects).toMatchObject([{ rule: 0, bet: "field", amount: 5, refusal: { reason: "belowMinimum" } }]);
  });

  test("above the maximum is made at the most that the table takes", () => {
    const played = [strategyOf("field-martingale"), stakesOf({ min: 15, max: 100 }), diceOf("23 23 23 23 45")];
    expect(simulated(...played)).toMatchObject({ worth: [985, 955, 895, 795, 895], capped: 1 });
    expect(walked(...played)[3].effects).toEqual([
      { rule: 0, did: "bet", bet: "field", amount: 100, asked: 120, rung: 3 },
    ]);
    expect(betsOf([bet("place-6", 20)], "11", { max: 100 })).toEqual([{ "place-6": 96 }]);
  });
});

describe("a ladder", () => {
  test("of Martingale starts again after a win, and after a loss at the top", () => {
    expect(stakesOn("field", "field-martingale", "34 22 34 34 34 34 34 34 34 34", { chips: 5000 })).toEqual([
      10, 20, 10, 20, 40, 80, 160, 320, 640, 10,
    ]);
  });

  test("of Fibonacci goes one up after a loss and two down after a win", () => {
    expect(stakesOn("pass", "fibonacci", "11 11 11 11 34 34 34")).toEqual([10, 10, 20, 30, 50, 20, 10]);
  });

  test("presses and regresses each number by itself", () => {
    const sixAndEight = betsOf("press-and-regress", "22 33 44 33 11").map((bets) => Object.values(bets).join());
    expect(sixAndEight).toEqual(["", "12,12", "24,12", "24,24", "12,24"]);
  });

  test("may climb on a win by any of a group, and be started again by a rule", () => {
    const rules = [
      { when: [{ test: "point-made" }], do: "move", on: ["place"], by: "reset" },
      bet("place-5 place-9", { ladder: [1, 2, 3], win: 1, lose: 0 }, { follows: ["place"] }),
    ];
    expect(stakesOn("place-9", rules, "22 23 45 22 11")).toEqual([10, 10, 20, 30, 10]);
  });

  test("may go on from any rung when it passes the top", () => {
    const rules = [bet("field", { ladder: [1, 2, 3], win: 1, lose: 0, top: 2 })];
    expect(stakesOn("field", rules, "45 45 45 45 45")).toEqual([10, 20, 30, 20, 30]);
  });

  test("follows a come bet to its number", () => {
    const rules = [bet("come", { ladder: [1, 2, 3], win: 1, lose: "reset" })];
    expect(stakesOn("come", rules, "22 33 33 11")).toEqual([0, 10, 10, 20]);
  });
});

test("the first two of a list move off a covered number, and back", () => {
  const placed = betsOf("pass-two-numbers", "33 33 22 11").map((bets) =>
    Object.keys(bets).filter((id) => /place/.test(id)),
  );
  expect(placed.map((ids) => ids.sort().join())).toEqual(["", "place-5,place-8", "place-5,place-8", "place-6,place-8"]);
});

test("Hammerlock spreads after one hit, comes down after two, and starts again with the next shooter", () => {
  expect(stakesOn("place-6", "hammerlock", "22 33 23 11 34 22 11")).toEqual([0, 24, 12, 0, 0, 0, 24]);
});

test("a call turns a place bet on for the come-out", () => {
  const rules = [bet("place-6"), { do: "call", on: ["place"], working: "on" }];
  expect(simulated(strategyOf(rules), stakesOf(), diceOf("33")).worth).toEqual([1014]);
  expect(simulated(strategyOf(rules.slice(0, 1)), stakesOf(), diceOf("33")).worth).toEqual([1000]);
});

test("a stop takes down what could go up again, and leaves a line bet to be settled", () => {
  const rules = [{ when: [{ test: "total", in: [2] }], do: "stop" }, bet("dont-pass place-6")];
  const both = { "dont-pass": 10, "place-6": 12 };
  expect(betsOf(rules, "22 11 34 22")).toEqual([both, both, { "dont-pass": 10 }, {}]);
});

// One chip is bet while the condition holds. The pass line plays beside it: 7 wins, point 4, 2, 4 wins, point 6, 7 out.
test.for([
  [{ test: "come-out" }, "1100101"],
  [{ test: "point-on" }, "0011010"],
  [{ test: "new-shooter" }, "1000001"],
  [{ test: "point", in: [6, 8] }, "0000010"],
  [{ test: "total", in: [7] }, "0100001"],
  [{ test: "settled", bet: "pass", as: "win" }, "0100100"],
  [{ test: "result", bet: "pass", as: "win" }, "0111110"],
  [{ test: "covered", number: 4 }, "0011000"],
  [{ test: "amount", bet: "pass", is: "=", value: 1 }, "1111111"],
  [{ test: "up", family: "pass", is: ">", value: 1 }, "0000000"],
  [{ test: "rack", is: "<", value: 100 }, "1110000"],
  [{ test: "net", is: "<", value: 1 }, "1110000"],
  [{ test: "streak", is: ">=", value: 1 }, "0000001"],
  [{ test: "point-made" }, "0000100"],
  [{ test: "seven-out" }, "0000001"],
  [{ test: "won", on: ["field", "pass"] }, "0100100"],
  [{ test: "lost", on: ["pass"] }, "0000001"],
  [{ test: "hits", on: ["pass"], is: "=", value: 2 }, "0000110"],
  [{ test: "throws", is: ">=", value: 3 }, "0001110"],
  [{ test: "shooter-net", is: ">=", value: 1.5 }, "0000110"],
  [{ test: "fall", is: ">=", value: 1 }, "0000001"],
  [{ test: "come-out", not: true }, "0011010"],
  [{ test: "any", of: [{ test: "new-shooter" }, { test: "point", in: [4] }] }, "1011001"],
  [{ test: "all", of: [{ test: "come-out" }, { test: "total", in: [7] }], not: true }, "1011110"],
])("%j holds before throws %s", ([condition, expected]) => {
  const rules = [bet("pass"), bet("two", 0.1, { when: [condition] })];
  expect(stakesOn("two", rules, "34 22 11 22 33 34 34").join("")).toBe(expected);
});
