import { expect, test } from "vitest";
import { planOf } from "../../../../../core/extras/lab/plan/plan.ts";
import { PRESETS, presetNamed } from "../../../../../core/extras/lab/presets/index.ts";
import { readSetup } from "../../../../../core/extras/lab/setup.ts";
import { lab } from "../../../../../core/extras/lab/words/en/index.ts";
import { plan as t } from "../../../../../core/extras/lab/words/en/plan.ts";
import { leavingText, payoutName, requestText } from "../../../../../core/extras/lab/words/narration/plan.ts";

function cardOf(strategy, options = {}) {
  const setup = readSetup(options);
  const wording = { words: lab, rules: setup.rules };
  const { selfService, requests, payouts } = planOf(presetNamed(`${strategy}`) ?? strategy, setup);
  return {
    selfService,
    said: requests.map((request) => requestText(t, wording, request)),
    pays: payouts.map((row) => [payoutName(t, wording, row), row.odds.join(":"), ...row.hits.flat()].join(" ")),
  };
}

const bet = (on, chips, when = []) => ({ when, do: "bet", on, amount: { chips } });

test("3-4-5 odds behind 15 each win 90, and need no word to the dealer", () => {
  expect(cardOf("pass-odds")).toEqual({
    selfService: ["pass", "pass-odds"],
    said: [],
    pays: ["Pass Line 1:1 15 15", "Pass Odds 4, 10 2:1 45 90", "Pass Odds 5, 9 3:2 60 90", "Pass Odds 6, 8 6:5 75 90"],
  });
});

test("a regression is called as its players call it", () => {
  const { said, pays } = cardOf("inside-regress", { min: 10 });
  expect(said).toEqual(expect.arrayContaining(["“110 inside, please.”", "“Take me down: 44 inside.”"]));
  expect(pays).toEqual(["Place 5, 9 7:5 10 14 25 35", "Place 6, 8 7:6 12 14 30 35"]);
});

test("bets with a commission, shares or two rates pay what the rules say", () => {
  const rules = [bet(["buy-4"], 40), bet(["lay-10"], 40), bet(["field"], 15), bet(["horn"], 8)];
  const { said, pays } = cardOf({ rules }, { field: "triple-12" });
  expect(said).toContain("“8 on Horn, buy the 4 for 40, and lay the 10 for 40, please.”");
  expect(pays).toEqual([
    "Buy 4 2:1 40 78",
    "Lay 10 1:2 40 19",
    "Field 2 2:1 15 30",
    "Field 3, 4, 9, 10, 11 1:1 15 15",
    "Field 12 3:1 15 45",
    "Horn 2, 12 27:4 8 54",
    "Horn 3, 11 12:4 8 24",
  ]);
});

test("a bet that is seldom made still has its rate, and calls have their words", () => {
  const rules = [
    bet(["place-6"], 18),
    { do: "call", on: ["place-6"], working: "on" },
    bet(["hard-8"], 5, [{ test: "throws", is: ">", value: 200 }]),
    bet(["fire"], 1),
  ];
  const { said, pays } = cardOf({ rules });
  expect(said).toContain("“I'm working on the 6.”");
  expect(pays).toEqual(expect.arrayContaining(["Hard 8 9:1", "Fire, 6 points 999:1 1 999"]));
});

test.for(PRESETS)("$name has a stake and a win for every rate, in a card's room", (strategy) => {
  const { payouts, requests } = planOf(strategy, readSetup({}));
  expect(payouts.filter(({ hits }) => hits.length === 0)).toEqual([]);
  expect(payouts.length + requests.length).toBeLessThanOrEqual(20);
});

test.for([
  [{ hours: 3 }, ["Leave after 3 hours (300 throws)."]],
  [{ shooters: 10 }, ["Leave after 10 shooters."]],
  [{ goal: 600 }, ["Leave on reaching 600."]],
  [{ goal: 600, hours: 1 }, ["Leave on reaching 600.", "Leave after 1 hour (100 throws)."]],
])("%j says when to leave", ([options, sentences]) => {
  const spent = "Leave if the 300 runs out. Buy no more.";
  expect(leavingText(t, lab.findings, readSetup(options))).toEqual([...sentences, spent]);
});
