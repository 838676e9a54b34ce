import { describe, expect, test } from "vitest";
import { raiseByChip } from "../../../core/games/casino-craps/amounts.ts";
import { layoutOf } from "../../../core/games/casino-craps/layout.ts";
import { SHORTCUTS } from "../../../core/games/casino-craps/shortcuts.ts";
import { casino as en } from "../../../core/words/en/casino.ts";
import { casinoGuide as guide } from "../../../core/words/en/casino-guide.ts";
import { casino as ja } from "../../../core/words/ja/casino.ts";
import { narrate, stanceOf } from "../../../core/words/narration/casino.ts";
import { needsOf, paysOf } from "../../../core/words/narration/casino-bets.ts";
import { lastThrow } from "../../support/beats.ts";
import { Sitting } from "../../support/harness.ts";

/** Each step is some bets, or some throws. */
function felt(steps, rules = {}) {
  const sitting = new Sitting({ game: "casino-craps", dice: "entered", rules }, 1);
  for (const step of steps) typeof step === "string" ? sitting.rolls(step) : sitting.bet("p1", step);
  return sitting;
}

describe("a receipt", () => {
  test.each([
    [[{ "dont-pass": 10 }, "66"], "Don't Pass: 10 returned. The 12 is barred: a push."],
    [[{ pass: 10 }, "56"], "Pass Line: 10 × 1:1 = +10. Its first throw was an 11."],
    [["22", { come: 10 }, "34"], "Come: 10 × 1:1 = +10. Its first throw was a 7."],
    [
      ["33", { "buy-4": 20 }, "13"],
      "Buy 4: 20 × 2:1 = 40, less 1 commission = +39. Three ways to roll a 4, six to roll a 7. It stays up.",
    ],
    [[{ "lose-4": 11 }, "22"], "Lose 4: −11. The 4 came before a 7."],
    [[{ "hard-8": 5 }, "26"], "Hard 8: −5. The 8 came the easy way."],
    [[{ horn: 4 }, "66"], "Horn: 4 × 27:4 = +27. Of its 4 shares, what won pays for the rest."],
    [[{ world: 5 }, "34"], "World: 5 returned. Of its 5 shares, what won pays for the rest."],
    [[{ fire: 1 }, "22 22 23 23 24 24 26 26 45 34"], "Fire: 1 × 24:1 = +24. Different points made: 4."],
    [[{ small: 1 }, "11 12 13 14 15"], "Small: 1 × 30:1 = +30. Every total came before a 7."],
    [
      ["22", { "come-6": 10, "come-odds-6": 10 }, "22 34"],
      "Come Odds 6: 10 returned. They were off when their flat bet was settled.",
    ],
  ])("explains %j", (steps, receipt) => {
    expect(narrate(en, lastThrow(felt(steps)), "p1").receipts).toContain(receipt);
  });

  test("counts a commission paid up front in a loss", () => {
    const sitting = felt([{ "lay-4": 40 }, "22"], { commission: "up-front" });
    expect(narrate(en, lastThrow(sitting), "p1").receipts).toEqual([
      "Lay 4: −41, with its 1 commission. The 4 came before a 7.",
    ]);
  });
});

test.each([
  ["pass-odds", "The point before a 7.", "2:1 on 4, 10; 3:2 on 5, 9; 6:5 on 6, 8"],
  ["dont-pass-odds", "A 7 before the point.", "1:2 on 4, 10; 2:3 on 5, 9; 5:6 on 6, 8"],
  ["lay-5", "A 7 before the 5.", "2:3, less 5% of the win"],
  ["hard-10", "5 and 5, before a 7 or any other 10.", "7:1"],
  [
    "c-and-e",
    "2, 3, 11, 12 on the next throw. The stake is split into 2 equal shares, and the odds below are for the whole.",
    "3:1 on 2, 3, 12; 7:1 on 11",
  ],
  ["any-craps", "2, 3, 12 on the next throw.", "7:1"],
  ["hop-2-5", "2-5 on the next throw, in either order.", "15:1"],
  ["tall", "Every one of 8, 9, 10, 11, 12 before any 7.", "30:1"],
])("the %s spot says what it needs and pays", (id, needs, pays) => {
  const { table } = felt([]);
  const bet = layoutOf(table.rules).get(id);
  expect([needsOf(guide, table, id, bet), paysOf(guide, table, bet)]).toEqual([needs, pays]);
});

test.each([false, true])("every bet has something to say, and a Japanese name (crapless: %s)", (crapless) => {
  const { table } = felt([], { crapless });
  for (const [id, bet] of layoutOf(table.rules)) {
    expect(paysOf(guide, table, bet), id).toMatch(/^\d+:\d+/);
    expect(needsOf(guide, table, id, bet), id).toMatch(/^\S.*\.$/);
    expect(ja.bet(id)).not.toMatch(/[a-z]/);
  }
});

test.each([
  ["place-6", 10, 12],
  ["place-6", 1, 6],
  ["place-4", 1, 5],
  ["lose-4", 5, 11],
  ["horn", 5, 4],
  ["buy-4", 25, 20],
  ["lay-6", 5, 24],
  ["field", 5, 5],
])("a chip on %s snaps from %i to %i", (id, chip, amount) => {
  const sitting = felt([]);
  expect(raiseByChip(sitting.table, sitting.player("p1"), id, chip)).toEqual({ [id]: amount });
});

test("a chip larger than the rack snaps down", () => {
  const sitting = felt([{ field: 900 }]);
  expect(raiseByChip(sitting.table, sitting.player("p1"), "place-6", 100)).toEqual({ "place-6": 96 });
});

test("full odds stop at the limit, at the rack, and at an amount that pays whole chips", () => {
  const fullOdds = (sitting) => SHORTCUTS.fullOdds(sitting.table, sitting.player("p1"));
  expect(fullOdds(felt([{ pass: 10, "dont-pass": 10 }, "24"]))).toEqual({ "pass-odds": 50, "dont-pass-odds": 60 });
  expect(fullOdds(felt([{ pass: 987 }, "24"]))).toEqual({ "pass-odds": 10 });
});

test("a friend is with or against the reader by where most of their chips are, or else with or against the dice", () => {
  const sitting = new Sitting({ game: "casino-craps", dice: "entered" }, 4);
  sitting.bet("p1", { "dont-pass": 10 });
  sitting.bet("p2", { pass: 5, "lay-4": 40 });
  sitting.bet("p3", { "place-6": 6, "any-seven": 50 });
  sitting.bet("p4", { field: 5 });
  const { table } = sitting;
  const seenBy = (reader) => table.players.map((player) => stanceOf(en, table, player, reader)?.text);
  expect(seenBy("p1")).toEqual([undefined, "with you", "against you", undefined]);
  expect(seenBy("p4")).toEqual(["against dice", "against dice", "with dice", undefined]);
});
