import { expect, test } from "vitest";
import { planOf } from "../../../../../core/extras/lab/plan/plan.ts";
import { PRESETS, presetNamed } from "../../../../../core/extras/lab/presets/index.ts";
import { readSetup } from "../../../../../core/extras/lab/setup.ts";
import { lab } from "../../../../../core/extras/lab/words/en/index.ts";
import { plan as t } from "../../../../../core/extras/lab/words/en/plan.ts";
import { sentencesOf } from "../../../../../core/extras/lab/words/narration/index.ts";
import { leavingText, payoutCells, requestText } from "../../../../../core/extras/lab/words/narration/plan.ts";
import { read } from "../steps/support.ts";

function cardOf(strategy, options = {}) {
  const setup = readSetup(options);
  const wording = { words: lab, rules: setup.rules };
  const played = presetNamed(`${strategy}`) ?? strategy;
  const { selfService, parts } = planOf(played, setup, sentencesOf(wording, played));
  const steps = parts.map(({ text, requests, payouts }) => ({
    text,
    said: requests.map((request) => requestText(t, wording, request)),
    pays: payouts.map((row) => [payoutCells(t, wording, row)[0], row.odds.join(":"), ...row.hits.flat()].join(" ")),
  }));
  return { selfService, steps, said: steps.flatMap(({ said }) => said), pays: steps.flatMap(({ pays }) => pays) };
}

const bet = (on, chips, when = []) => ({ when, do: "bet", on, amount: { chips } });

test("3-4-5 odds behind 15 each win 90, and need no word to the dealer", () => {
  expect(cardOf("pass-odds")).toMatchObject({
    selfService: ["pass", "pass-odds"],
    said: [],
    pays: ["Pass Line 1:1 15 15", "Pass Odds 4, 10 2:1 45 90", "Pass Odds 5, 9 3:2 60 90", "Pass Odds 6, 8 6:5 75 90"],
  });
});

test("each step has its own words and payouts", () => {
  expect(cardOf("inside-regress", { min: 10 }).steps).toEqual([
    {
      text: "With a point on, bet 110 inside.",
      said: ["“110 inside, please.”"],
      pays: ["Place 5, 9 7:5 25 35", "Place 6, 8 7:6 30 35"],
    },
    {
      text: "After the first hit, go down to 44 inside.",
      said: ["“Take me down: 44 inside.”"],
      pays: ["Place 5, 9 7:5 10 14", "Place 6, 8 7:6 12 14"],
    },
    { text: "Start again with each shooter.", said: [], pays: [] },
  ]);
});

test("a regression is called in the order of play, whether it is written as steps or as rules", () => {
  const steps = read({ min: 15, steps: [90, 54, 36, 18].map((chips) => ({ "place-6": chips })) });
  for (const strategy of [steps, { rules: steps.rules }]) {
    expect(cardOf(strategy).said.map((words) => Number(/\d+/.exec(words)))).toEqual([90, 54, 36, 18]);
  }
});

test("bets with a commission, shares or two rates pay what the rules say", () => {
  const rules = [bet(["buy-4"], 40), bet(["lay-10"], 40), bet(["field"], 15), bet(["horn"], 8)];
  const { said, pays } = cardOf({ rules }, { field: "triple-12" });
  expect(said).toEqual(["“Buy the 4 for 40, please.”", "“Lay the 10 for 40, please.”", "“8 on Horn, please.”"]);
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
  const { pays, said } = cardOf(strategy.name);
  expect(pays.filter((row) => /:\d+$/.test(row))).toEqual([]);
  expect(pays.length + said.length).toBeLessThanOrEqual(30);
});

test.for([
  [{ hours: 3 }, ["Leave after 3 hours (300 throws)."]],
  [{ shooters: 10 }, ["Leave after 10 shooters."]],
  [{ goal: 600 }, ["Leave on reaching 600."]],
  [{ goal: 600, hours: 1 }, ["Leave on reaching 600.", "Leave after 1 hour (100 throws)."]],
])("%j says when to leave", ([options, sentences]) => {
  const spent = "Skip any bet that the rack cannot pay for. Buy no more than the 300.";
  expect(leavingText(t, lab.findings, readSetup(options))).toEqual([...sentences, spent]);
});
