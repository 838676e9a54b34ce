import { expect, test } from "vitest";
import { momentsOf, playerWith, tapped, verdictOn } from "../../../../../core/extras/lab/plan/practice.ts";
import { throwsOf } from "../../../../../core/extras/lab/plan/session.ts";
import { PRESETS, presetNamed } from "../../../../../core/extras/lab/presets/index.ts";
import { readSetup } from "../../../../../core/extras/lab/setup.ts";
import { lab } from "../../../../../core/extras/lab/words/en/index.ts";
import { practice as t } from "../../../../../core/extras/lab/words/en/practice.ts";
import { reasonsText, verdictText } from "../../../../../core/extras/lab/words/narration/practice.ts";

const AT_TEN = readSetup({ min: 10, chips: 1000 });

const momentsOn = (strategy, totals, setup = AT_TEN) =>
  momentsOf(
    strategy,
    setup,
    totals.map((total) => [Math.floor(total / 2), Math.ceil(total / 2)]),
  );

const wording = { words: lab, rules: AT_TEN.rules };

function told(strategy, moment, attempt) {
  const verdict = verdictOn(moment, attempt);
  return `${verdictText(t, wording, verdict)} ${reasonsText(t, wording, strategy, verdict)}`;
}

test("throws that settle nothing are not asked about, and a miss is explained by its step", () => {
  const strategy = presetNamed("inside-regress");
  const [opening, afterHit, ...others] = momentsOn(strategy, [4, 3, 11, 8, 2]);
  expect([opening.past.length, afterHit.past.length, others]).toEqual([1, 4, []]);
  expect(verdictOn(opening, { "place-5": 25, "place-6": 30, "place-8": 30, "place-9": 25 }).isRight).toBe(true);

  expect(told(strategy, afterHit, { "place-5": 10, "place-6": 12, "place-8": 12 })).toBe(
    "It should be 10 on the 9. After the first hit, go down to 44 inside.",
  );
});

test("a press that the strategy does not make is a miss, and so is a bet that it never makes", () => {
  const strategy = presetNamed("place-6-8");
  const afterHit = momentsOn(strategy, [4, 6, 2]).at(-1);
  expect(verdictOn(afterHit, {}).isRight).toBe(true);
  expect(told(strategy, afterHit, { "place-6": 24, field: 10 })).toMatch(
    /^It should be 12 on the 6, and nothing on Field\. .*12 each on the 6 and 8\. Nothing calls for a change now\.$/,
  );
});

test("leaving is the answer only when the strategy leaves, and ends the session", () => {
  const stop = { when: [{ test: "net", is: ">=", value: 2 }], do: "stop" };
  const moments = momentsOn({ rules: [stop, { do: "bet", on: ["pass"], amount: 1 }] }, [7, 7, 7, 7, 7]);
  expect(moments.map((moment) => verdictOn(moment, "leave").isRight)).toEqual([false, false, true]);
  expect(moments.map((moment) => verdictOn(moment, { pass: 10 }).isRight)).toEqual([true, true, false]);
});

test("a session ends where the rack cannot pay for the next bet", () => {
  const moments = momentsOn(presetNamed("field-martingale"), [5, 5, 5, 5, 5], readSetup({ min: 10, chips: 100 }));
  expect(moments.map(({ now }) => now.bets.field)).toEqual([10, 20, 40]);
});

test("the felt refuses what a table would, but lets a chip that was only tried come back", () => {
  const [comeOut, pointOn] = momentsOn(presetNamed("pass-odds"), [6, 2]);
  expect(tapped(comeOut, tapped(comeOut, {}, "pass", 5), "pass", "down")).toMatchObject({ pass: 0 });
  expect(tapped(pointOn, {}, "pass", "down")).toMatchObject({ reason: "committed" });
});

test.for(PRESETS)("every answer of $name can be tapped in, and every change has a reason", (strategy) => {
  const setup = readSetup({ chips: 2000, throws: 60 });
  const moments = momentsOf(strategy, setup, throwsOf(setup, 1));
  expect(moments.length).toBeGreaterThan(1);
  for (const moment of moments.filter((each) => !verdictOn(each, "leave").isRight)) {
    let changes = {};
    const held = (id) => playerWith(moment, changes).bets[id] ?? 0;
    for (const id of Object.keys(moment.now.before.bets)) {
      if (held(id) > (moment.now.bets[id] ?? 0)) changes = tapped(moment, changes, id, "down");
    }
    for (const [id, wanted] of Object.entries(moment.now.bets)) {
      for (let taps = 0; taps < 500 && held(id) < wanted; taps++) {
        changes = tapped(moment, changes, id, wanted - held(id) > 100 ? 25 : 1);
      }
    }
    const verdict = verdictOn(moment, changes);
    expect(verdict.corrections).toEqual({});
    expect(verdict.isStill || verdict.causes.length > 0).toBe(true);
  }
});
