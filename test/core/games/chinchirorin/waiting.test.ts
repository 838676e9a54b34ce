import { describe, expect, test } from "vitest";
import { stakesAreCalled } from "../../../../core/games/chinchirorin/round.ts";
import { bowl, craps, throwersIn } from "../../../support/harness.ts";

const dice = "fair";
const rotating = (players, options) => bowl({ dice, players, bank: "rotating", underWay: true, ...options });
const ready = (t, by, ready = true) => t.move(by, "bet", { ready });

describe("a banker's call for stakes", () => {
  test("starts the clock, and leaves the banker free to play the house when nobody answers", () => {
    const t = rotating(2);
    expect(t.secondsLeft).toBeNull();
    ready(t, "p1");
    expect([t.secondsLeft, stakesAreCalled(t.table), ready(t, "p1")]).toEqual([30, true, null]);
    t.timeOut();
    expect([t.each("status"), t.each("ready"), t.turn.banker]).toEqual([["seated", "away"], [false, false], "house"]);
  });

  test("can be taken back, and does not last into the next round", () => {
    const t = rotating(2, { bank: "until-beaten" });
    ready(t, "p1");
    ready(t, "p1", false);
    expect(t.secondsLeft).toBeNull();
    ready(t, "p1");
    t.stake("p2", 10);
    t.rolls("456");
    expect([t.turn.banker, t.secondsLeft]).toEqual(["p1", null]);
  });

  test("passes the bank when the others are broke", () => {
    const t = rotating(2, { bank: "until-beaten" });
    t.stake("p2", 1000);
    t.rolls("456");
    expect(t.turn.banker).toBe("p1");
    ready(t, "p1");
    expect(t.turn.banker).toBe("p2");
  });

  test("does nothing in edition 1", () => {
    expect(ready(rotating(2, { edition: 1 }), "p1")).toBeNull();
  });
});

test.each([
  [2, "p2", [false, false, false]],
  [1, "p1", [false, true, true]],
])("when all the others sit out under edition %i, the bank is %s's", (edition, banker, answered) => {
  const t = rotating(3, { edition });
  t.stake("p2", 0);
  expect(t.turn.banker).toBe("p1");
  t.stake("p3", 0);
  expect([t.turn.banker, t.each("ready"), t.table.podium]).toEqual([banker, answered, false]);
});

describe("reading the podium", () => {
  function stakedAtPodium(options) {
    const t = bowl({ dice, players: 2, ...options });
    for (const id of ["p1", "p2"]) t.stake(id, 10);
    t.rolls("456");
    t.move("p1", "podium");
    t.wait(10);
    t.stake("p1", 10);
    return t;
  }
  const rematch = (t, by) => t.move(by, "rematch", { table: "next" });

  test("is allowed a minute before the clock starts, except in edition 1", () => {
    expect([stakedAtPodium().secondsLeft, stakedAtPodium({ edition: 1 }).secondsLeft]).toEqual([80, 30]);
  });

  test("then only sits the reader out, and they keep the rematch while the others play on", () => {
    const t = stakedAtPodium();
    t.timeOut();
    t.rolls("456");
    expect([t.each("status"), t.table.podium]).toEqual([["seated", "seated"], false]);
    t.stake("p1", 10);
    t.timeOut();
    expect(t.player("p2").status).toBe("away");
    expect(rematch(t, "p2")).not.toBeNull();
  });

  test("is over once the reader plays again", () => {
    const t = stakedAtPodium();
    t.timeOut();
    t.rolls("456");
    t.stake("p2", 10);
    expect(() => rematch(t, "p2")).toThrow("hostOnly");
  });

  test("has the table throw for a banker, who is not away", () => {
    const t = rotating(2);
    t.move("p1", "podium");
    t.stake("p2", 10);
    expect(throwersIn(t.timeOut())).toEqual(["p1"]);
    expect(t.player("p1").status).toBe("seated");
  });

  test("passes on a shooter's dice, and excuses nobody twice", () => {
    const t = craps({ dice, players: 2, underWay: true });
    t.move("p1", "podium");
    expect(t.secondsLeft).toBe(90);
    t.timeOut();
    expect([t.turn.thrower, t.each("status"), t.secondsLeft]).toEqual(["p2", ["seated", "seated"], 30]);
    t.timeOut();
    t.timeOut();
    expect([t.each("status"), t.secondsLeft]).toEqual([["away", "seated"], null]);
  });

  test("does not count towards being removed", () => {
    const t = craps({ players: 2 });
    t.move("p1", "podium");
    t.wait(179);
    expect(() => t.remove("p2", "p1")).toThrow("notOverdue");
    t.wait(1);
    t.remove("p2", "p1");
  });
});

describe("with a full log", () => {
  function full(options) {
    const t = craps({ players: 2, ...options });
    t.table = { ...t.table, seq: 100_000 };
    return t;
  }

  test("anyone can call the podium and the rematch, once each, and nothing else", () => {
    const t = full();
    const moves = ["podium", "podium", "rematch", "rematch"].map((type) => t.move("p2", type, { table: "next" })?.seq);
    expect(moves).toEqual([100_001, undefined, 100_002, undefined]);
    for (const act of [() => t.rolls("34"), () => t.leave("p2"), () => t.sit("Cy")])
      expect(act).toThrow("table-closed");
  });

  test("edition 1 takes neither", () => {
    expect(() => full({ edition: 1 }).move("p1", "podium")).toThrow("table-closed");
  });
});
