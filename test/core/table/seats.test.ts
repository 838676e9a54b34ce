import { describe, expect, test } from "vitest";
import { bowl, casino, craps, throwersIn } from "../../support/harness.ts";

const dice = "fair";

describe("sitting down", () => {
  test("gives seats in order of arrival, and the first is the host", () => {
    const t = casino({ players: 3, chips: 50 });
    expect([t.each("id"), t.each("chips"), t.table.host]).toEqual([["p1", "p2", "p3"], [50, 50, 50], "p1"]);
    expect(t.comeBack("p2")).toBeNull();
  });

  test.each([
    ["Jo", "jO"],
    ["Straße", "STRASSE"],
    ["ΟΔΟΣ", "οδοσ"],
    ["Jo", "J\u200bo"],
  ])("with %s at the table, the name %s is taken until they leave", (first, second) => {
    const t = craps({ players: 0 });
    t.sit(first);
    expect(() => t.sit(second)).toThrow("name-taken");
    t.leave("p1");
    t.sit(second);
    expect(() => t.comeBack("p1")).toThrow("name-taken");
  });

  test("at a full table takes the seat of whoever has been away longest, or is refused", () => {
    const t = craps({ dice, players: 8 });
    expect(() => t.sit("Ivy")).toThrow("table-full/tableFull");
    t.rolls("34");
    for (let turns = 0; turns < 3; turns++) t.timeOut();
    t.comeBack("p2");
    t.rolls("34 34 34 34");
    t.timeOut();
    expect(t.each("status").slice(0, 4)).toEqual(["away", "seated", "away", "away"]);
    t.sit("Ivy");
    expect(t.table.players.filter(({ status }) => status === "left")).toMatchObject([{ id: "p3" }]);
  });

  test("again needs a free seat", () => {
    const t = craps({ players: 8 });
    t.leave("p3");
    t.sit("Ivy");
    expect(() => t.comeBack("p3")).toThrow("table-full");
  });

  test("is for 64 players in a table's life, who may still come back", () => {
    const t = craps({ players: 0 });
    for (let count = 1; count <= 64; count++) {
      t.sit("Jo");
      t.leave(`p${count}`);
    }
    expect(() => t.sit("Jo")).toThrow("table-full/tooManyPlayers");
    t.comeBack("p7");
    expect(t.turn.thrower).toBe("p7");
  });
});

test("the host is the next seat that is not away, and stays so when the old host is back", () => {
  const t = craps({ dice, players: 4, underWay: true });
  t.timeOut();
  expect(t.table.host).toBe("p2");
  t.comeBack("p1");
  expect(t.table.host).toBe("p2");
  t.leave("p2");
  expect(t.table.host).toBe("p3");
});

describe("a player who is away", () => {
  function away() {
    const t = casino({ dice, players: 2, underWay: true });
    t.timeOut();
    return t;
  }

  test.each([
    ["a bet", (t) => t.bet("p1", { field: 5 })],
    ["an action that changes nothing else", (t) => t.bet("p1", {})],
    ["sitting down again", (t) => t.comeBack("p1")],
  ])("is back after %s", (_, act) => {
    const t = away();
    act(t);
    expect([t.player("p1").status, t.turn.thrower, t.secondsLeft]).toEqual(["seated", "p2", 30]);
  });

  test("can pick up the dice when nobody else is there", () => {
    const t = away();
    t.leave("p2");
    expect([t.turn.thrower, t.table.host]).toEqual([null, null]);
    expect(throwersIn(t.roll([2, 2], "p1"))).toEqual(["p1"]);
    expect(t.table.host).toBe("p1");
  });
});

describe("leaving", () => {
  test("returns the bets that may be lowered, and the rest are played out", () => {
    const t = casino({ players: 2, commission: "up-front" });
    t.bet("p2", { pass: 10, "dont-pass": 10, fire: 5 });
    t.rolls("22");
    t.bet("p2", { "pass-odds": 30, "dont-pass-odds": 60, "come-6": 10, "come-odds-6": 50, "buy-4": 20, come: 5 });
    t.leave("p2");
    expect(t.player("p2").bets).toEqual({ pass: 10, "come-6": 10, fire: 5 });
    expect(t.player("p2").chips).toBe(975);
    expect(() => t.bet("p2", { field: 5 })).toThrow("forbidden/notSeated");
    expect(t.leave("p2")).toBeNull();
    t.rolls("33 34");
    t.comeBack("p2");
    expect(t.player("p2")).toMatchObject({ status: "seated", chips: 995, net: -5 });
  });

  function twoStakes(options) {
    const t = bowl({ players: 3, ...options });
    t.stake("p1", 0);
    t.stake("p2", 10);
    t.stake("p3", 10);
    return t;
  }

  test("returns a stake while the bets are open", () => {
    const t = twoStakes();
    t.leave("p3");
    expect(t.player("p3")).toMatchObject({ chips: 1000, ready: false });
  });

  test("after that, has the table throw for the player in the entry that reaches their turn", () => {
    const t = twoStakes({ dice });
    t.rolls("223");
    expect(throwersIn(t.leave("p3"))).toEqual([]);
    expect(throwersIn(t.rolls("224"))).toEqual(["p2", "p3"]);
    expect(t.turn.stage).toBe("betting");
  });

  test("has the table throw for the house too, when no staker is left", () => {
    const t = twoStakes({ dice, set: "kaiji" });
    t.rolls("124");
    t.leave("p2");
    expect(throwersIn(t.leave("p3"))).toEqual(["house", "p2", "p3"]);
  });

  test("has the host enter those throws, with real dice", () => {
    const t = twoStakes();
    t.rolls("124");
    t.leave("p2");
    t.leave("p3");
    t.roll([2, 2, 3], "p1");
    t.comeBack("p3");
    expect(t.player("p3").ready).toBe(true);
    expect(() => t.roll([4, 5, 6], "p3")).toThrow("not-your-turn");
    t.roll([1, 2, 3], "p1");
    expect(t.each("net")).toEqual([0, -10, 0]);
  });
});

describe("removing a player", () => {
  test("is open to the host at any time, and is no ban", () => {
    const t = craps({ players: 2 });
    expect(() => t.remove("p1", "p9")).toThrow("not-found");
    t.remove("p1", "p2");
    expect(t.player("p2").status).toBe("left");
    t.comeBack("p2");
    expect(t.player("p2").status).toBe("seated");
  });

  test("is open to anyone once the table has waited two minutes for that player, whatever they bet meanwhile", () => {
    const t = casino({ players: 3 });
    t.wait(119);
    t.bet("p1", { field: 5 });
    expect(() => t.remove("p2", "p1")).toThrow("forbidden/notOverdue");
    t.wait(1);
    expect(() => t.remove("p2", "p3")).toThrow("forbidden/notOverdue");
    t.remove("p2", "p1");
    expect([t.turn.thrower, t.table.host]).toEqual(["p2", "p2"]);
  });

  test("counts those minutes from the last throw", () => {
    const t = craps({ players: 2 });
    t.wait(100);
    t.rolls("22");
    t.wait(100);
    expect(() => t.remove("p2", "p1")).toThrow("notOverdue");
  });

  test("frees a banker against whom nobody stakes", () => {
    const t = bowl({ players: 2, bank: "rotating" });
    t.stake("p2", 10);
    t.rolls("456");
    t.wait(120);
    t.remove("p2", "p1");
    expect(t.turn.banker).toBe("house");
  });
});
