import { expect, test } from "vitest";
import { chanceInTurn } from "../../../../core/games/chinchirorin/chances.ts";
import { SET_NAMES, SETS } from "../../../../core/games/chinchirorin/sets.ts";
import { plus, toText } from "../../../../core/maths/fraction.ts";
import { chanceOf, enumerate, net } from "../../../support/exact.ts";
import { bowl } from "../../../support/harness.ts";
import { rowsOf } from "../../../support/manual.ts";

const PUBLISHED = [
  ["cee-lo", "97/216", "25/324", "307/648", "-2/81"],
  ["japanese", "6775/13824", "1225/20736", "18697/41472", "-37/1944"],
  ["suikoden", "36953/82944", "1441/13824", "37345/82944", "-49/3456"],
  ["kaiji", "55405/124416", "6803/62208", "55405/124416", "0"],
];

// A turn may have any number of blanks, and no rule counts them beyond three.
const keyOf = ({ play }) => JSON.stringify({ ...play, blanks: Math.min(play.blanks, 3) });

test.each(PUBLISHED)("under %s a stake wins %s, pushes %s, loses %s and nets %s", (set, ...figures) => {
  const t = bowl({ set });
  t.stake("p1", 1);
  expect([chanceOf("win"), chanceOf("push"), chanceOf("lose"), net].map(enumerate(t, keyOf))).toEqual(figures);
});

test("the manual gives those figures", () => {
  expect(rowsOf("reference/chinchirorin.md", "Chances")).toEqual(PUBLISHED);
});

const THROWS_OF = {
  "1-1-1": "111",
  "Other triples": "444",
  "4-5-6": "456",
  "A point of 6": "226",
  "A point of 1": "221",
  "No score, three times": "124 124 124",
  "A die out": "out",
  "1-2-3": "123",
};

/** What these throws do for the house, in the manual's words. */
function fateOf(set, throws) {
  const t = bowl({ set });
  t.stake("p1", 1);
  if (throws === "out" && t.judge({ type: "roll", by: "p1", dice: "out" }).reason === "noDieOut") return "throw again";
  t.rolls(throws);
  const { net } = t.player("p1");
  if (net === 0) return t.turn.stage === "banker" ? "throw again" : `point ${t.turn.point}`;
  return `${net < 0 ? "wins" : "loses"}${Math.abs(net) > 1 ? ` ×${Math.abs(net)}` : ""}`;
}

test("the manual's outright hands are those that the table pays", () => {
  const sets = ["cee-lo", "japanese", "suikoden"];
  const paid = Object.entries(THROWS_OF).map(([hand, throws]) => [hand, ...sets.map((set) => fateOf(set, throws))]);
  expect(rowsOf("playing/chinchirorin.md", "Outright hands")).toEqual(paid);
});

test("throwing first for a street pot is no advantage", () => {
  const t = bowl({ set: "street", players: 2 });
  t.stake("p1", 10);
  t.stake("p2", 10);
  expect([chanceOf("win"), chanceOf("push"), net].map(enumerate(t, keyOf))).toEqual(["1/2", "0", "0"]);
});

const six = (kind) => [1, 2, 3, 4, 5, 6].map((face) => `${kind}-${face}`);

// Half of all throws score. So a turn of three scores 7 times in 8, and a turn with no limit always does.
const CHANCES = [
  ["4-5-6", ["high-run"], "1/36", "1/18", "7/144"],
  ["Any triple", six("triple"), "1/36", "1/18", "7/144"],
  ["Each point, 1 to 6", ["point-4"], "5/72", "5/36", "35/288"],
  ["1-2-3", ["low-run"], "1/36", "1/18", "7/144"],
  ["No score", ["no-score", "out"], "1/2", "0", "1/8"],
];

test.each(CHANCES)("the ladder's chances of %s", (_, hands, ...figures) => {
  const chances = [{ tries: 1 }, SETS["cee-lo"], SETS.japanese].map((set) => chanceInTurn(set, hands));
  expect(chances.map(toText)).toEqual(figures);
});

test("the manual gives those chances", () => {
  expect(rowsOf("reference/chinchirorin.md", "How often")).toEqual(
    CHANCES.map(([name, , ...figures]) => [name, ...figures]),
  );
});

test.each(SET_NAMES)("the rungs of %s cover every way that a turn can end, once", (name) => {
  const chances = SETS[name].ladder.map((rung) => chanceInTurn(SETS[name], rung.hands));
  expect(toText(chances.reduce(plus))).toBe("1");
});
