import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mark, playerWith, questionsIn, tapped } from "../../../../../core/extras/lab/plan/practice.ts";
import { PRESETS, presetNamed } from "../../../../../core/extras/lab/presets/index.ts";
import { readSetup } from "../../../../../core/extras/lab/setup.ts";
import { throwsOf, walkSession } from "../../../../../core/extras/lab/walk.ts";
import { lab } from "../../../../../core/extras/lab/words/en/index.ts";
import { practice as t } from "../../../../../core/extras/lab/words/en/plan.ts";
import { effectsText, endingText, markingText } from "../../../../../core/extras/lab/words/narration/practice.ts";
import { facesMaking } from "../../../../../core/games/craps/line.ts";
import { anySystem, anyThrows, read } from "../steps/support.ts";
import { simulated } from "../support.ts";

const AT_TEN = readSetup({ min: 10, chips: 1000 });
const RICH = readSetup({ min: 10, chips: 1_000_000 });

const sessionOn = (strategy, totals, setup = AT_TEN) => walkSession(strategy, setup, totals.map(facesMaking));

/** Each question as the first two arguments of `mark`. */
const askedIn = (session) =>
  questionsIn(session).map((place) => [session.throws.slice(0, place), session.throws[place]]);

const subjectOf = (strategy) => ({ t, strategy, wording: { words: lab, rules: AT_TEN.rules } });
const told = (strategy, question, attempt) => markingText(subjectOf(strategy), mark(...question, attempt)).join(" ");

test("throws that settle nothing are not asked about, and a miss is explained by its step", () => {
  const strategy = presetNamed("inside-regress");
  const session = sessionOn(strategy, [4, 3, 11, 8, 2]);
  const [opening, afterHit] = askedIn(session);
  expect(questionsIn(session)).toEqual([1, 4]);
  expect(mark(...opening, { "place-5": 25, "place-6": 30, "place-8": 30, "place-9": 25 }).isRight).toBe(true);
  expect(told(strategy, afterHit, { "place-5": 10, "place-6": 12, "place-8": 12 })).toBe(
    "It should be 10 on the 9. After the first hit, go down to 44 inside.",
  );
});

test("a press that the strategy does not make is a miss, and so is a bet that it never makes", () => {
  const strategy = presetNamed("place-6-8");
  const afterHit = askedIn(sessionOn(strategy, [4, 6, 2])).at(-1);
  expect(mark(...afterHit, {}).isRight).toBe(true);
  expect(told(strategy, afterHit, { "place-6": 24, field: 10 })).toMatch(
    /^It should be 12 on the 6, and nothing on Field\. .*12 each on the 6 and 8\. Nothing calls for a change now\.$/,
  );
});

test("when a hit also makes the point, the press may be made at once or wait, but must be the right one", () => {
  const strategy = read({ steps: [{ "place-6": 12, "place-8": 12 }, "press"], each: true });
  const pointMade = askedIn(sessionOn(strategy, [6, 6, 2])).at(-1);
  const attempts = [{ "place-6": 24 }, {}, { "place-6": 30 }, { "place-8": 24 }, { "place-6": 0 }];
  expect(attempts.map((attempt) => mark(...pointMade, attempt).isRight)).toEqual([true, true, false, false, false]);
  expect(told(strategy, pointMade, { "place-6": 24 })).toMatch(/^Right\. .*press.* off for the come-out/i);
});

test("bets that the card keeps for the point are a miss on a come-out with nothing up", () => {
  const strategy = read({ steps: [{ pass: 10, "place-6": 12 }] });
  const [arrival] = askedIn(sessionOn(strategy, [4]));
  expect(mark(...arrival, { pass: 10, "place-6": 12 }).corrections).toEqual({ "place-6": 0 });
});

test("leaving is the answer only when the strategy leaves, and ends the session", () => {
  const stop = { when: [{ test: "net", is: ">=", value: 2 }], do: "stop" };
  const strategy = { rules: [stop, { do: "bet", on: ["pass"], amount: 1 }] };
  const session = sessionOn(strategy, [7, 7, 7, 7, 7]);
  expect(askedIn(session).map((question) => mark(...question, "leave").isRight)).toEqual([false, false, true]);
  expect(askedIn(session).map((question) => mark(...question, { pass: 10 }).isRight)).toEqual([true, true, false]);
  expect(endingText(subjectOf(strategy), session)[0]).toBe("You have left the table, at +20.");
});

test("the questions end where the rack cannot pay, and the ending names the bet", () => {
  const strategy = presetNamed("field-martingale");
  const session = sessionOn(strategy, [5, 5, 5, 5, 5], readSetup({ min: 10, chips: 100 }));
  expect(askedIn(session).map(([, now]) => now.bets.field)).toEqual([10, 20, 40]);
  expect(endingText(subjectOf(strategy), session).join(" ")).toBe(
    "The session has run short. At throw 4 the rack cannot pay for 80 on Field.",
  );
  const [[passedOver]] = effectsText(subjectOf(strategy), session.throws[3].effects, ({ reason }) => reason);
  expect(passedOver).toBe("Passed over: 80 on Field. shortRack");
});

test.each([
  [{}, "It has played its 3 throws."],
  [{ goal: 1020 }, "You have reached your goal."],
])("a session with %j says why it is over", (fields, why) => {
  const strategy = presetNamed("pass");
  const session = sessionOn(strategy, [7, 7, 7], { ...AT_TEN, ...fields });
  expect(endingText(subjectOf(strategy), session)[1]).toBe(why);
});

test("the felt refuses what a table would, but lets a chip that was only tried come back", () => {
  const [comeOut, pointOn] = sessionOn(presetNamed("pass-odds"), [6, 2]).throws;
  expect(tapped(comeOut, tapped(comeOut, {}, "pass", 5), "pass", "down")).toMatchObject({ pass: 0 });
  expect(tapped(pointOn, {}, "pass", "down")).toMatchObject({ reason: "committed" });
});

test.for(PRESETS)("every answer of $name can be tapped in, and every change has a reason", (strategy) => {
  const setup = readSetup({ chips: 2000, throws: 60 });
  const questions = askedIn(walkSession(strategy, setup, throwsOf(setup, 1)));
  const stays = questions.filter((question) => !mark(...question, "leave").isRight);
  expect(stays.length).toBeGreaterThan(0);
  for (const [past, now] of stays) {
    let changes = {};
    const held = (id) => playerWith(now, changes).bets[id] ?? 0;
    for (const id of Object.keys(now.before.bets)) {
      if (held(id) > (now.bets[id] ?? 0)) changes = tapped(now, changes, id, "down");
    }
    for (const [id, wanted] of Object.entries(now.bets)) {
      for (let taps = 0; taps < 500 && held(id) < wanted; taps++) {
        changes = tapped(now, changes, id, wanted - held(id) > 100 ? 25 : 1);
      }
    }
    const marking = mark(past, now, changes);
    expect(marking.corrections).toEqual({});
    expect(marking.isStill || marking.causes.length > 0).toBe(true);
  }
});

describe("for random strategies and rolls", () => {
  const NUMBERS = [4, 5, 6, 8, 9, 10];
  const layout = fc
    .dictionary(fc.constantFrom(...NUMBERS.map(String)), fc.integer({ min: 2, max: 9 }), { minKeys: 1 })
    .map((units) =>
      Object.entries(units).map(([number, many]) => [`place-${number}`, many * (/6|8/.test(number) ? 6 : 5)]),
    )
    .map(Object.fromEntries);

  /**
   * A player who reads "With a point on, bet …. After the first hit, go to …. After a seven-out, start again", and does
   * each thing as soon as it happens. Gives the bets that they want before each throw, without asking the strategy.
   */
  function byTheCard(steps, throws) {
    let [point, step, bets] = [null, 0, {}];
    return throws.map(([a, b]) => {
      if (point) bets = steps[step];
      const wanted = bets;
      if (!point) point = NUMBERS.includes(a + b) ? a + b : null;
      else if (a + b === 7) [point, step, bets] = [null, 0, {}];
      else {
        if (bets[`place-${a + b}`]) step = Math.min(step + 1, steps.length - 1);
        [point, bets] = [a + b === point ? null : point, steps[step]];
      }
      return wanted;
    });
  }

  test("following the card is marked right, and a stake that is not on the card is not", () => {
    const markings = [];
    const follows = fc.property(fc.array(layout, { minLength: 1, maxLength: 4 }), anyThrows, (steps, throws) => {
      const wanted = byTheCard(steps, throws);
      for (const [past, now] of askedIn(walkSession(read({ steps }), RICH, throws))) {
        const cleared = Object.fromEntries(Object.keys(now.before.bets).map((id) => [id, 0]));
        const answer = { ...cleared, ...wanted[past.length] };
        markings.push(mark(past, now, answer));
        expect(markings.at(-1).corrections).toEqual({});
        expect(mark(past, now, { ...answer, "place-6": 600 }).isRight).toBe(false);
      }
    });
    fc.assert(follows, { seed: 27, numRuns: 60 });
    expect(markings.filter(({ isEarly }) => isEarly).length).toBeGreaterThan(10);
  });

  test("a session runs short at the throw where the simulator says that it does", () => {
    const setup = readSetup({ min: 10, chips: 150 });
    const agrees = fc.property(anySystem, anyThrows, (system, throws) => {
      const { why, place } = walkSession(read(system), setup, throws).ending;
      expect(why === "short" ? place : null).toBe(simulated(read(system), setup, throws).ranOutAt);
    });
    fc.assert(agrees, { seed: 27, numRuns: 100 });
  });
});
