import { describe, expect, test } from "vitest";
import { leastStake, limitsOf } from "../../../../core/games/chinchirorin/round.ts";
import { bowl, casino, craps } from "../../../support/harness.ts";

describe("limits in chinchirorin", () => {
  test("bound the stake, and sitting out is always allowed", () => {
    const t = bowl({ min: 20, max: 50 });
    expect(limitsOf(t.table)).toEqual({ min: 20, max: 50 });
    expect(() => t.stake("p1", 19)).toThrow("bet-refused/belowMinimum: The minimum at this table is 20");
    expect(() => t.stake("p1", 51)).toThrow("bet-refused/aboveMaximum");
    for (const stake of [20, 50, 0]) expect(t.stake("p1", stake)).not.toBeNull();
  });

  test("leave a rack below the minimum unwaited for", () => {
    const t = bowl({ players: 2, chips: 100, min: 20 });
    t.stake("p1", 20);
    t.stake("p2", 90);
    t.rolls("456");
    t.stake("p1", 20);
    expect([t.movesOf("p1"), t.movesOf("p2")]).toEqual([["bet", "roll", "rebuy"], ["rebuy"]]);
  });

  test.each([
    [{ min: 25 }, 25],
    [{ max: 5 }, 5],
  ])("%j make street's usual ante %i", (limits, ante) => {
    expect(bowl({ set: "street", ...limits }).table.rules.ante).toBe(ante);
  });

  test("with `rise`, double the minimum every so many rounds, up to the maximum", () => {
    const t = bowl({ min: 10, max: 50, rise: 2 });
    const minimums = Array.from({ length: 7 }, () => {
      const least = leastStake(t.table);
      expect(() => t.stake("p1", least - 1)).toThrow("belowMinimum");
      t.stake("p1", least);
      t.rolls("123");
      return least;
    });
    expect(minimums).toEqual([10, 10, 20, 20, 40, 40, 50]);
  });

  test("never rise above the starting chips, which is all that a rebuy promises", () => {
    const { table } = bowl({ chips: 300, set: "street", rise: 1 });
    expect([1, 5, 5000].map((rounds) => leastStake({ ...table, rounds }))).toEqual([20, 300, 300]);
  });
});

test.each([
  [{ min: 0 }, "badLimit", bowl],
  [{ max: "100" }, "badLimit", bowl],
  [{ min: 2.5 }, "badLimit", casino],
  [{ min: 20, max: 10 }, "limitsCross", casino],
  [{ min: 1001 }, "minimumTooHigh", bowl],
  [{ set: "street", ante: 10, min: 20 }, "anteOutside", bowl],
  [{ rise: 0 }, "badSetting", bowl],
  [{ min: 5 }, "unknownRule", craps],
  [{ length: 0 }, "badSetting", craps],
])("a table with %j is refused as %s", (settings, reason, open) => {
  expect(() => open(settings)).toThrow(`invalid/${reason}`);
});

describe("a bank held until beaten", () => {
  function round(t, throws, stakes) {
    for (const [id, stake] of Object.entries(stakes)) t.stake(id, stake);
    t.rolls(throws);
    return t.turn.banker;
  }

  test("stays after a round that it wins on balance, and passes after one that it only draws", () => {
    const t = bowl({ players: 3, bank: "until-beaten" });
    expect(round(t, "224 225 223", { p2: 10, p3: 11 })).toBe("p1");
    expect(round(t, "224 225 223", { p2: 10, p3: 10 })).toBe("p2");
  });

  test("brings the podium when the last to hold it is beaten, and an undo gives it back", () => {
    const t = bowl({ players: 2, bank: "until-beaten" });
    round(t, "123", { p2: 10 });
    expect([round(t, "456", { p1: 10 }), t.table.podium]).toEqual(["p2", false]);
    expect([round(t, "123", { p1: 10 }), t.table.podium]).toEqual(["p1", true]);
    t.move("p1", "undo");
    t.rolls("456");
    expect(t.turn.banker).toBe("p2");
  });
});

describe("a match's length", () => {
  test.each([craps, casino])("brings the podium after every so many games of craps", (open) => {
    const t = open({ length: 2 });
    expect(["34", "22", "22", "34", "66"].map((dice) => t.rolls(dice) && t.table.podium)).toEqual([
      false,
      false,
      true,
      false,
      true,
    ]);
  });

  test("takes the place of a rotating bank's podium", () => {
    const t = bowl({ players: 2, bank: "rotating", length: 3 });
    const podiums = ["p2", "p1", "p2", "p1"].map((id) => t.stake(id, 10) && t.rolls("456") && t.table.podium);
    expect(podiums).toEqual([false, false, true, false]);
  });
});
