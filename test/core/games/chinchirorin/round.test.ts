import { describe, expect, test } from "vitest";
import { handOf } from "../../../../core/games/chinchirorin/sets.ts";
import { everyThrow } from "../../../../core/maths/dice.ts";
import { eventsOf } from "../../../../core/table/log.ts";
import { bowl, resultsIn, throwersIn } from "../../../support/harness.ts";

function staked(options, ...stakes) {
  const t = bowl({ players: stakes.length, ...options });
  for (const [seat, stake] of stakes.entries()) t.stake(`p${seat + 1}`, stake);
  return t;
}

test("a hand is the same in any order, and a point is the odd die", () => {
  for (const dice of everyThrow(3)) {
    const alone = dice.filter((face) => dice.indexOf(face) === dice.lastIndexOf(face));
    const run = { 456: "high-run", 123: "low-run" }[dice.toSorted().join("")];
    const hands = { 0: `triple-${dice[0]}`, 1: `point-${alone[0]}`, 3: run ?? "no-score" };
    expect(handOf(dice), `${dice}`).toBe(hands[alone.length]);
  }
});

// The house throws first, then the player, who has staked 10.
test.each([
  ["cee-lo", "456", -10],
  ["cee-lo", "111", -10],
  ["cee-lo", "226", -10],
  ["cee-lo", "123", 10],
  ["cee-lo", "661", 10],
  ["cee-lo", "552 661", -10],
  ["cee-lo", "552 123", -10],
  ["cee-lo", "225 111", 10],
  ["cee-lo", "663 114", 10],
  ["cee-lo", "114 663", -10],
  ["cee-lo", "664 114", 0],
  ["cee-lo", "124 135 246 346 223 124 135 246 346 224", 10],
  ["japanese", "111", -50],
  ["japanese", "444", -30],
  ["japanese", "456", -20],
  ["japanese", "123", 20],
  ["japanese", "out", 10],
  ["japanese", "124 124 124", 10],
  ["japanese", "124 124 223 124 124 111", 50],
  ["japanese", "223 124 124 124", -10],
  ["japanese", "223 124 out", -10],
  ["japanese", "223 123", -20],
  ["suikoden", "111", 30],
  ["suikoden", "222", -30],
  ["suikoden", "226 336", 0],
  ["suikoden", "221 111", -30],
  ["suikoden", "124 124 124 221", 10],
  ["suikoden", "124 124 124 135 135 135", 0],
  ["suikoden", "124 124 124 out", -10],
  ["kaiji", "666 111", 50],
  ["kaiji", "333 222", -30],
  ["kaiji", "456 222", 30],
  ["kaiji", "456 456", 0],
  ["kaiji", "123 123", 0],
  ["kaiji", "123 out", 20],
  ["kaiji", "111 123", -100],
  ["kaiji", "out 124 124 124", 0],
])("under %s, the throws %s settle the stake once, for %i", (set, throws, net) => {
  const t = staked({ set }, 10);
  const outcome = ["lose", "push", "win"][Math.sign(net) + 1];
  expect(resultsIn(t.rolls(throws))).toMatchObject([{ player: "p1", bet: "stake", outcome, net }]);
  expect(t.entries.flatMap(resultsIn)).toHaveLength(1);
  expect(t.player("p1")).toMatchObject({ chips: 1000 + net, net, wins: +(net > 0), losses: +(net < 0) });
  expect(t.turn.stage).toBe("betting");
  expect(() => t.rolls("456")).toThrow("bets-open/noStake");
});

describe("a round", () => {
  test("leaves the dice with a player who did not score, and takes them from one who did", () => {
    const t = staked({}, 10, 10);
    t.rolls("124");
    expect(t.turn).toEqual({ stage: "banker", thrower: "house", banker: "house", point: null });
    t.rolls("223 124");
    expect(t.turn).toEqual({ stage: "players", thrower: "p1", banker: "house", point: 3 });
    expect(t.movesOf("p1")).toEqual(["roll"]);
    t.rolls("225");
    expect(t.each("net")).toEqual([10, 0]);
    expect(() => t.roll([4, 5, 6], "p1")).toThrow("not-your-turn");
  });

  test("shows a banker's no score as a point of 0", () => {
    const t = staked({ set: "suikoden" }, 10);
    t.rolls("124 124 124");
    expect(t.turn).toMatchObject({ stage: "players", point: 0 });
  });

  test("settles every stake at once on the banker's outright result", () => {
    const t = staked({ set: "japanese" }, 10, 0, 30);
    t.rolls("123");
    expect(t.each("net")).toEqual([20, 0, 60]);
  });

  test("takes a whole turn for one thrower, ending on the first throw that scores", () => {
    const t = bowl({ dice: "fair" });
    for (let turns = 0; turns < 60; turns++) {
      if (t.turn.stage === "betting") t.stake("p1", 1);
      const { thrower } = t.turn;
      const entry = t.move("p1", "turn");
      const scored = eventsOf(entry.events, "throw").map(({ dice }) => handOf(dice) !== "no-score");
      expect(scored.indexOf(true)).toBe(scored.length - 1);
      expect(throwersIn(entry)).toEqual([thrower]);
    }
  });

  test.each(["cee-lo", "street"])("under %s does not count a die that goes out", (set) => {
    expect(() => staked({ set }, 10, 10).rolls("out")).toThrow("invalid/noDieOut");
  });
});

describe("the bets", () => {
  test("stay open until everyone has staked or sat out, which holds for one round", () => {
    const t = bowl({ players: 3 });
    t.stake("p1", 10);
    expect(() => t.rolls("456")).toThrow("bets-open/awaitingStakes: Waiting for Bo, Cy");
    t.stake("p2", 0);
    t.stake("p3", 5);
    expect(t.each("ready")).toEqual([true, true, true]);
    expect(() => t.roll([4, 5, 6], "p2")).toThrow("not-your-turn/needsStake");
    t.roll([4, 5, 6], "p3");
    expect(t.each("ready")).toEqual([false, false, false]);
  });

  test("do not wait for a player who cannot afford one", () => {
    const t = staked({}, 10, 1000);
    t.rolls("456");
    t.stake("p1", 10);
    expect(t.movesOf("p1")).toContain("roll");
    expect(t.movesOf("p2")).toEqual(["rebuy"]);
  });

  test("close with the first throw, even a blank, and a newcomer joins the next round", () => {
    const t = staked({}, 10);
    t.rolls("124");
    t.sit("Bo");
    expect(() => t.stake("p1", 0)).toThrow("bet-refused/betsClosed");
    expect(() => t.stake("p2", 10)).toThrow("bet-refused/betsClosed");
    expect(t.stake("p1", 10)).toBeNull();
    t.rolls("223 224");
    t.stake("p2", 10);
    expect(t.each("chips")).toEqual([1010, 990]);
  });

  test("come out of the rack, and cannot be called off", () => {
    const t = staked({}, 1000);
    expect(() => t.stake("p1", 1001)).toThrow("bet-refused/shortRack");
    expect(() => t.call("p1", { stake: false })).toThrow("bet-refused/stakeAlwaysWorks");
    t.stake("p1", 400);
    expect(t.player("p1")).toMatchObject({ chips: 600, net: 0 });
  });
});

describe("street", () => {
  test("needs two stakes, each the ante", () => {
    const t = staked({ set: "street", ante: 25 }, 25, 0);
    expect(t.turn.banker).toBeNull();
    expect(() => t.rolls("456")).toThrow("bets-open/needsTwoStakes");
    expect(() => t.stake("p2", 10)).toThrow("bet-refused/notTheAnte");
  });

  test("has an ante of 10, or the starting chips if those are fewer", () => {
    expect([bowl().table.rules.ante, bowl({ chips: 4 }).table.rules.ante]).toEqual([10, 4]);
    for (const ante of [0, 1.5, 1001, "10"]) expect(() => bowl({ ante })).toThrow("invalid/badAnte");
  });

  test.each([
    ["666 456", [-10, 10]],
    ["111 222", [-10, 10]],
    ["111 556", [10, -10]],
    ["123 221", [-10, 10]],
    ["456 124 124 124 226", [10, -10]],
  ])("gives the pot to the better of %s", (throws, nets) => {
    const t = staked({ set: "street" }, 10, 10);
    t.rolls(throws);
    expect(t.each("net")).toEqual(nets);
  });

  test("has tied leaders, and only them, throw again for the whole pot", () => {
    const t = staked({ set: "street" }, 10, 10, 10);
    t.rolls("115 224 665 123 123");
    expect(t.turn.thrower).toBe("p1");
    t.rolls("123 221");
    expect(t.each("chips")).toEqual([990, 990, 1020]);
  });
});
