import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { answered, drawDrill, progressOf, readDrill } from "../../../../core/extras/learn/drills/drill.ts";
import { DRILL_FAMILIES, drawQuestion, MINIMUMS, resultOf } from "../../../../core/extras/learn/drills/questions.ts";
import { bestTime, readScores, withAnswer, withTime } from "../../../../core/extras/learn/drills/scores.ts";
import { askedIn, methodOf, receiptOf } from "../../../../core/extras/learn/words/drills-narration.ts";
import { drills as en } from "../../../../core/extras/learn/words/en/drills.ts";
import { drills as ja } from "../../../../core/extras/learn/words/ja/drills.ts";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { USUAL_RULES } from "../../../../core/games/casino-craps/state.ts";
import { casino as casinoEn } from "../../../../core/words/en/casino.ts";
import { casino as casinoJa } from "../../../../core/words/ja/casino.ts";
import storedDrill from "../../../fixtures/alone/drill.json" with { type: "json" };
import stored from "../../../fixtures/alone/drills.json" with { type: "json" };
import { casino, resultsIn } from "../../../support/harness.ts";

function seeded(seed) {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

const drawn = (family, min, many) => {
  const random = seeded(min);
  return Array.from({ length: many }, () => drawQuestion(family, min, random));
};

const question = (id, stake, dice, point = 5) => ({ id, stake, dice, point });

const facesOf = (total) => [Math.floor(total / 2), Math.ceil(total / 2)];

/** Makes the question's bet at a real table, behind a flat bet where it needs one, and throws its dice. */
function played({ id, stake, point, dice }, min) {
  const bet = layoutOf(USUAL_RULES).get(id);
  const table = casino({ chips: 100_000, min });
  table.bet("p1", { pass: 1000, "dont-pass": 1000 });
  table.roll(facesOf(point));
  if (bet.behind && bet.number) {
    // The throw that takes a come bet to its number must not be the one that ends the point.
    table.bet("p1", { come: 1000, "dont-come": 1000 });
    table.roll(facesOf(bet.number));
    if (bet.number === point) table.roll(facesOf(bet.number === 4 ? 5 : 4));
  }
  table.bet("p1", { [id]: stake });
  return resultsIn(table.roll(dice)).find((result) => result.bet === id);
}

describe("questions", () => {
  test("are under the rules of a table that asks for none", () => {
    expect(casino().table.rules).toEqual(USUAL_RULES);
  });

  test.each(DRILL_FAMILIES)(
    "on %s are bets that a table takes, and pays as answered with nothing rounded",
    (family) => {
      for (const min of MINIMUMS) {
        for (const each of drawn(family, min, 12)) {
          const { net, odds } = resultOf(each);
          expect(played(each, min)).toMatchObject({ outcome: "win", net });
          expect((each.stake * odds[0]) % odds[1]).toBe(0);
        }
      }
    },
  );

  test("reach every bet that pays more or less than even money on one throw, each in one family", () => {
    const asked = DRILL_FAMILIES.flatMap((family) => [...new Set(drawn(family, 10, 300).map(({ id }) => id))]);
    const unasked = /^((dont-)?(pass|come)(-\d+)?|big-\d|small|tall|all|fire)$/;
    expect(asked.sort()).toEqual([...layoutOf(USUAL_RULES).keys()].filter((id) => !unasked.test(id)).sort());
  });

  test("follow the minimum: the 6 takes 18 at a table of 15, and the 5 takes 15", () => {
    const least = (id) => Math.min(...drawn("place", 15, 400).flatMap((each) => (each.id === id ? each.stake : [])));
    expect([least("place-6"), least("place-5")]).toEqual([18, 15]);
  });

  test.each([
    ["place-6", 18, [2, 4], 21, "18 on the 6, and it rolls."],
    ["pass-odds", 30, [1, 4], 45, "30 in odds behind the line, and the point of 5 rolls."],
    ["dont-pass-odds", 30, [3, 4], 20, "30 in odds against a point of 5, and a 7 rolls."],
    ["buy-4", 40, [1, 3], 78, "40 on Buy 4, and it rolls."],
    ["lay-10", 40, [1, 6], 19, "40 on Lay 10, and the roll is 7."],
    ["field", 15, [6, 6], 30, "15 on Field, and the roll is 12."],
    ["hard-8", 5, [4, 4], 45, "5 on Hard 8, and it rolls."],
    ["horn", 8, [5, 6], 24, "8 on Horn, and the roll is 11."],
  ])("%s of %i on %j pays %i", (id, stake, dice, pays, asked) => {
    const each = question(id, stake, dice);
    expect([askedIn(en, casinoEn, each), resultOf(each).net]).toEqual([asked, pays]);
    expect(askedIn(ja, casinoJa, each)).toContain(`${stake}。`);
    expect([receiptOf(casinoEn, each), receiptOf(casinoJa, each)].map((text) => /\+(\d+)/.exec(text)[1])).toEqual([
      `${pays}`,
      `${pays}`,
    ]);
  });

  test("are explained in lots, unless they pay to one", () => {
    expect(methodOf(en, question("place-6", 18, [2, 4]))).toBe("Every 6 wins 7, and 18 is 3 × 6.");
    expect(methodOf(en, question("hard-8", 5, [4, 4]))).toBeUndefined();
  });

  test.each([
    ["world", 10, [1, 1], "It is 5 shares of 2. Pay 2 × 30, less 8 that lost: 52."],
    ["horn", 8, [5, 6], "It is 4 shares of 2. Pay 2 × 15, less 6 that lost: 24."],
    ["horn-high-12", 10, [6, 6], "It is 5 shares of 2. Pay 4 × 30, less 6 that lost: 114."],
    ["horn-high-12", 10, [1, 2], "It is 5 shares of 2. Pay 2 × 15, less 8 that lost: 22."],
    ["c-and-e", 4, [1, 2], "It is 2 shares of 2. Pay 2 × 7, less 2 that lost: 12."],
  ])("%s of %i on %j is worked share by share", (id, stake, dice, working) => {
    expect(methodOf(en, question(id, stake, dice))).toBe(working);
  });
});

describe("a drill", () => {
  const drill = drawDrill({ families: ["place", "hard"], min: 10 }, seeded(1));
  const { questions } = drill;
  const right = (at) => answered(at, { amount: resultOf(progressOf(at).left[0]).net, ms: 1000 });

  test("has ten different questions, shared evenly among the families", () => {
    expect(new Set(questions.map(({ id, stake }) => `${id} ${stake}`)).size).toBe(10);
    expect(questions.filter(({ id }) => id.startsWith("place-"))).toHaveLength(5);
    expect(questions.filter(({ id }) => id.startsWith("hard-"))).toHaveLength(5);
  });

  test("asks a miss again after three others, until it is right, and counts it once", () => {
    const [first] = questions;
    let at = drill;
    for (const _miss of [1, 2]) {
      at = right(right(right(answered(at, { amount: 0, ms: 500 }))));
      expect(progressOf(at).left[0]).toBe(first);
    }
    while (progressOf(at).left.length > 0) at = right(at);
    expect(progressOf(at)).toMatchObject({ left: [], missed: [first], ms: 11_000 });
  });

  test("as it was first stored opens where it stood, and a damaged one does not open", () => {
    const { left, missed, last } = progressOf(readDrill(storedDrill));
    expect([left.length, missed, last]).toEqual([9, [storedDrill.questions[1]], { question: missed[0], amount: 60 }]);
    const asking = (each) => ({ ...storedDrill, questions: [each] });
    for (const value of [null, {}, asking(question("keno", 5, [1, 1])), asking(question("place-6", 6, [3, 4]))]) {
      expect(readDrill(value)).toBeNull();
    }
  });
});

describe("scores", () => {
  test("as they were first stored still open", () => {
    const scores = readScores(stored);
    expect(scores).toEqual(stored);
    expect(bestTime(scores)).toBe(68_400);
    expect(bestTime({ ...scores, families: ["place", "odds"], min: 10 })).toBe(41_250);
    expect(bestTime({ ...scores, min: 10 })).toBeUndefined();
  });

  test("end a streak on a miss, and keep the longest and the quickest", () => {
    const scores = [true, true, true, false, true].reduce(withAnswer, readScores(undefined));
    expect(scores).toMatchObject({ streak: 1, longest: 3 });
    expect(bestTime([9000, 7000, 8000].reduce((at, ms) => withTime(at, at, ms), scores))).toBe(7000);
  });

  test("keep what is sound of a damaged value", () => {
    const damaged = { ...stored, families: ["hard", "keno"], min: 7, streak: -1, times: { a: "x", b: 5 } };
    expect(readScores(damaged)).toEqual({ families: ["hard"], min: 10, streak: 0, longest: 23, times: { b: 5 } });
    for (const value of [null, 7, "text", [], { families: [] }]) expect(readScores(value)).toEqual(readScores({}));
  });
});
