import { expect, test } from "vitest";
import { eventsOf } from "../../../../core/table/log.ts";
import { chanceOf, enumerate } from "../../../support/exact.ts";
import { craps, resultsIn } from "../../../support/harness.ts";
import { rowsOf } from "../../../support/manual.ts";

test("a game is won 244 times in 495, and lasts 557/165 throws", () => {
  const expected = enumerate(craps());
  expect(expected(chanceOf("win"))).toBe("244/495");
  expect(expected(chanceOf("lose"))).toBe("251/495");
  expect(expected(() => 1)).toBe("557/165");
  expect(rowsOf("reference/craps.md", "Chances").map(([, exactly]) => exactly)).toEqual(["244/495", "557/165"]);
});

test.each([
  ["34", "win"],
  ["56", "win"],
  ["11", "lose"],
  ["12", "lose"],
  ["66", "lose"],
  ["13 11 12 56 66 23 22", "win"],
  ["46 33 16", "lose"],
])("the throws %s %s the game, on the last and no sooner", (throws, outcome) => {
  const t = craps();
  expect(resultsIn(t.rolls(throws))).toEqual([{ type: "result", player: "p1", outcome, net: 0 }]);
  expect(t.entries.flatMap(resultsIn)).toHaveLength(1);
  expect(t.player("p1")).toMatchObject({ chips: 0, net: 0, wins: +(outcome === "win"), losses: +(outcome === "lose") });
  expect(t.turn).toMatchObject({ stage: "come-out", point: null });
});

test("the dice pass after each game, won or lost, and not during one", () => {
  const t = craps({ players: 3 });
  t.rolls("24 55");
  expect(t.turn).toEqual({ stage: "point", point: 6, thrower: "p1", banker: null });
  expect(() => t.roll([3, 3], "p2")).toThrow("not-your-turn/notYourTurn: It is Ann's turn");
  const throwers = ["33", "11", "34"].map((dice) => t.rolls(dice) && t.turn.thrower);
  expect(throwers).toEqual(["p2", "p3", "p1"]);
});

test("a game counts for whoever threw its come-out, even once they have left", () => {
  const t = craps({ players: 2 });
  t.rolls("22");
  t.leave("p1");
  expect(t.turn).toMatchObject({ thrower: "p2", point: 4 });
  t.rolls("34");
  expect(t.each("losses")).toEqual([1, 0]);
});

test("a whole turn throws until the game is decided, and no further", () => {
  const t = craps({ dice: "fair" });
  for (let games = 1; games <= 50; games++) {
    const totals = eventsOf(t.move("p1", "turn").events, "throw").map(({ dice }) => dice[0] + dice[1]);
    const ends = (total, index) => (index === 0 ? [2, 3, 7, 11, 12] : [7, totals[0]]).includes(total);
    expect(totals.findIndex(ends)).toBe(totals.length - 1);
    expect(t.player("p1").wins + t.player("p1").losses).toBe(games);
  }
});

test("there is nothing to bet, rebuy or choose", () => {
  expect(() => craps().bet("p1", { pass: 10 })).toThrow("invalid/unknownBet");
  expect(() => craps().move("p1", "rebuy")).toThrow("noChips");
  expect(() => craps({ odds: 2 })).toThrow("invalid/unknownRule");
});
