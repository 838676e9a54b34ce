import { expect, test } from "vitest";
import { prospectsOf } from "../../../../core/games/chinchirorin/chances.ts";
import { setUnder } from "../../../../core/games/chinchirorin/rules.ts";
import { toText } from "../../../../core/maths/fraction.ts";
import { bowl as words } from "../../../../core/words/en/bowl.ts";
import { narrate } from "../../../../core/words/narration/bowl.ts";
import { beatsIn } from "../../../support/beats.ts";
import { chanceOf, enumerate, net } from "../../../support/exact.ts";
import { bowl } from "../../../support/harness.ts";

function staked(rules) {
  const t = bowl(rules);
  t.stake("p1", 10);
  return t;
}

// The house throws first.
test.each([
  [{ set: "cee-lo", tripleOne: 10 }, "223 111", 100],
  [{ set: "cee-lo", tripleOne: 10 }, "223 222", 10],
  [{ set: "cee-lo", triples: 3 }, "555", -30],
  [{ set: "cee-lo", triples: 3 }, "111", -10],
  [{ set: "cee-lo", lowRun: 2 }, "123", 20],
  [{ set: "cee-lo", lowRun: 2 }, "221", 10],
  [{ set: "japanese", highRun: 1 }, "223 456", 10],
  [{ set: "suikoden", tripleOne: 5 }, "223 111", -50],
  [{ set: "kaiji", highRun: 3, lowRun: 5 }, "123 456", 150],
  [{ set: "japanese", ties: "banker" }, "224 664", -10],
  [{ set: "japanese", ties: "push" }, "224 664", 0],
  [{ set: "kaiji", ties: "banker" }, "111 111", -10],
])("under %j, %s nets %i on a stake of 10", (rules, throws, won) => {
  const t = staked(rules);
  t.rolls(throws);
  expect(t.table.rounds).toBe(1);
  expect(t.player("p1").net).toBe(won);
});

test("a tie that the banker takes says so", () => {
  const t = staked({ ties: "banker" });
  t.rolls("224 664");
  const beat = beatsIn(t).findLast((each) => each.throw);
  expect(narrate(words, beat, "p1").receipts).toEqual(["You: 10 × 1 for a tie, which the banker takes = −10"]);
});

const figuresOf = (rules) => {
  const { win, push, lose, mean } = prospectsOf(setUnder(rules));
  return [win, push, lose, mean].map(toText);
};

test("giving cee-lo's ties to the banker turns its 25/324 of pushes into losses", () => {
  expect(figuresOf({ set: "cee-lo" })).toEqual(["97/216", "25/324", "307/648", "-2/81"]);
  expect(figuresOf({ set: "cee-lo", ties: "banker" })).toEqual(["97/216", "0", "119/216", "-11/108"]);
});

test.each(["cee-lo", "japanese", "kaiji", "suikoden"])("the chances shown for %s are those of every throw", (set) => {
  const rules = { set, tripleOne: 10, triples: 2, highRun: 5, lowRun: 3, ties: "banker" };
  const t = bowl(rules);
  t.stake("p1", 1);
  const keyOf = ({ play }) => JSON.stringify({ ...play, blanks: Math.min(play.blanks, 3) });
  expect(figuresOf(rules)).toEqual([...["win", "push", "lose"].map(chanceOf), net].map(enumerate(t, keyOf)));
});

test.each([
  [{ triples: 0 }, '"triples" is a whole number from 1 to 10'],
  [{ lowRun: 11 }, '"lowRun" is a whole number from 1 to 10'],
  [{ ties: "player" }, '"ties" must be one of: "push","banker"'],
  [{ set: "street", highRun: 2 }, 'no banker, so "highRun" does not apply'],
])("%j is refused", (rules, why) => {
  expect(() => bowl(rules)).toThrow(why);
});
