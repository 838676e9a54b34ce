import { expect, test } from "vitest";
import { bowl, resultsIn, throwersIn } from "../../../support/harness.ts";

const rotating = (players, options) => bowl({ players, bank: "rotating", set: "japanese", ...options });

function stakeAll(t) {
  const { banker } = t.turn;
  for (const { id, status } of t.table.players) if (status === "seated" && id !== banker) t.stake(id, 10);
}

/** Plays a round that the banker wins outright, and says who that was. */
function round(t) {
  const { banker } = t.turn;
  stakeAll(t);
  t.rolls("226");
  return banker;
}

test("the bank starts at the first seat and moves on each round, with a podium once all have had it", () => {
  const t = rotating(3);
  const rounds = Array.from({ length: 6 }, () => [round(t), t.table.podium]);
  const match = [
    ["p1", false],
    ["p2", false],
    ["p3", true],
  ];
  expect(rounds).toEqual([...match, ...match]);
});

test("the banker places no stake, throws first, and pays from their own rack", () => {
  const t = rotating(3);
  round(t);
  expect(() => t.stake("p2", 10)).toThrow("bet-refused/bankerStakes");
  stakeAll(t);
  t.rolls("224");
  expect(t.turn).toEqual({ stage: "players", thrower: "p3", banker: "p2", point: 4 });
  expect(resultsIn(t.rolls("555"))).toMatchObject([
    { player: "p3", bet: "stake", outcome: "win", net: 30 },
    { player: "p2", bet: "bank", outcome: "lose", net: -30 },
  ]);
  t.rolls("223");
  expect(t.each("chips")).toEqual([1010, 970, 1020]);
  expect([t.each("wins"), t.each("losses")]).toEqual([
    [2, 1, 1],
    [1, 2, 1],
  ]);
});

test("the house banks for a player who is alone, and the rotation waits", () => {
  const t = rotating(2);
  round(t);
  t.leave("p2");
  expect([round(t), round(t)]).toEqual(["house", "house"]);
  t.comeBack("p2");
  expect(t.turn.banker).toBe("p2");
});

test("a stake against the house stays against the house when a second player sits down", () => {
  const t = rotating(1);
  t.stake("p1", 10);
  t.sit("Bo");
  expect(t.turn.banker).toBe("house");
  t.stake("p1", 0);
  expect(t.turn.banker).toBe("p1");
});

test("a banker who leaves with a stake down still banks it", () => {
  const t = rotating(3);
  stakeAll(t);
  t.leave("p1");
  expect(t.turn.banker).toBe("p1");
  t.roll([1, 2, 3], "p2");
  expect(t.each("net")).toEqual([-40, 20, 20]);
});

test("the bank passes over a player who is not there", () => {
  const t = rotating(3);
  t.leave("p2");
  expect([round(t), round(t), t.table.podium]).toEqual(["p1", "p3", true]);
});

test("a player who missed a throw, and is back before the next stake, keeps their turn to bank", () => {
  const t = rotating(2, { dice: "fair" });
  stakeAll(t);
  t.rolls("224");
  expect(throwersIn(t.timeOut())).toEqual(["p2"]);
  t.comeBack("p2");
  expect(t.turn.banker).toBe("p2");
});

test("a player who comes back by staking plays against the banker they were shown", () => {
  const t = rotating(3, { dice: "fair", underWay: true });
  t.stake("p3", 10);
  t.timeOut();
  t.rolls("226");
  expect(t.turn.banker).toBe("p3");
  t.stake("p2", 10);
  expect(t.turn.banker).toBe("p3");
});

test("a banker's debt stands until a rebuy", () => {
  const t = rotating(2);
  t.stake("p2", 1000);
  t.rolls("224 111");
  expect(t.each("chips")).toEqual([-4000, 6000]);
  expect(() => t.stake("p1", 1)).toThrow("shortRack");
  t.move("p1", "rebuy");
  expect(t.player("p1")).toMatchObject({ chips: 1000, net: -5000 });
});
