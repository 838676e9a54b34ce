import { describe, expect, test } from "vitest";
import { holdingUp } from "../../../core/table/clock.ts";
import { eventsOf } from "../../../core/table/log.ts";
import { bowl, casino, craps, throwersIn } from "../../support/harness.ts";

const dice = "fair";
const underWay = true;

describe("before the first throw", () => {
  test.each([
    [4, null],
    [3, 30],
  ])("under edition %i the clock shows %s, in every game", (edition, seconds) => {
    const tables = [craps, casino, bowl].map((open) => open({ dice, players: 3, edition }));
    tables[2].stake("p1", 10);
    expect(tables.map((t) => t.secondsLeft)).toEqual([seconds, seconds, seconds]);
  });

  test("a banker cannot start the clock, which runs from that throw on", () => {
    const t = bowl({ dice, players: 2, bank: "rotating" });
    t.move("p1", "bet", { ready: true });
    t.stake("p2", 10);
    expect(t.secondsLeft).toBeNull();
    t.rolls("223");
    expect(t.secondsLeft).toBe(33);
  });

  test("the host is offered a way past an absent player after 30 s, and anyone a way past the host after 2 minutes", () => {
    const t = bowl({ dice, players: 4, bank: "rotating" });
    for (const id of ["p2", "p3"]) t.stake(id, 10);
    t.wait(29);
    expect(holdingUp(t.table, true, t.now)).toBeUndefined();
    t.wait(1);
    expect([holdingUp(t.table, true, t.now).id, holdingUp(t.table, false, t.now)]).toEqual(["p4", undefined]);
    t.remove("p1", "p4");
    t.wait(120);
    expect(holdingUp(t.table, false, t.now).id).toBe("p1");
    expect(throwersIn(t.remove("p2", "p1"))).toEqual(["p1"]);
  });
});

describe("the clock", () => {
  test("runs only while another player is kept waiting", () => {
    const t = craps({ dice, underWay });
    expect(t.secondsLeft).toBeNull();
    t.wait(100);
    t.sit("Bo");
    expect(t.secondsLeft).toBe(30);
    t.wait(10);
    t.sit("Cy");
    expect(t.secondsLeft).toBe(20);
    t.leave("p2");
    t.leave("p3");
    expect(t.secondsLeft).toBeNull();
  });

  test("is off at 0, and with entered dice", () => {
    expect(craps({ dice, underWay, players: 2, clock: 0 }).secondsLeft).toBeNull();
    expect(craps({ players: 2, clock: 30 }).table.clock).toBe(0);
  });

  test("allows 3 s more for each throw just made, and 9 s at most", () => {
    const t = craps({ dice, underWay, players: 2 });
    const allowed = {};
    for (let games = 0; games < 40; games++) {
      allowed[eventsOf(t.move(t.asker(), "turn").events, "throw").length] = t.secondsLeft;
    }
    expect(allowed).toMatchObject({ 1: 33, 2: 36, 3: 39, 4: 39, 5: 39 });
  });

  test("runs out once, and not a moment early", () => {
    const t = craps({ dice, underWay, players: 3 });
    t.wait(29.999);
    expect(() => t.act({ type: "time-out" })).toThrow("notDue");
    t.timeOut();
    expect(() => t.act({ type: "time-out" })).toThrow("notDue");
    expect(t.each("status")).toEqual(["away", "seated", "seated"]);
  });

  test("passes on a late shooter's dice, with the point standing, and then passes them over", () => {
    const t = craps({ dice, underWay, players: 3 });
    t.rolls("45");
    expect(throwersIn(t.timeOut())).toEqual([]);
    expect(t.turn).toMatchObject({ thrower: "p2", point: 9 });
    t.rolls("34 34");
    expect(t.turn.thrower).toBe("p2");
  });

  test("is not restarted by a shooter's bets", () => {
    const t = casino({ dice, underWay, players: 2 });
    t.wait(20);
    t.bet("p1", { pass: 10 });
    expect(t.secondsLeft).toBe(10);
  });

  test("keeps the log's time from going back when the server's does", () => {
    const t = craps({ dice, underWay });
    const { time } = t.table;
    t.wait(-60);
    expect(t.rolls("34").time).toBe(time);
  });
});

describe("the clock in chinchirorin", () => {
  test("starts with the first stake, and later ones do not restart it", () => {
    const t = bowl({ dice, underWay, players: 3 });
    expect(t.secondsLeft).toBeNull();
    t.stake("p1", 10);
    t.wait(10);
    t.stake("p1", 20);
    t.stake("p2", 10);
    expect(t.secondsLeft).toBe(20);
  });

  test("closes the bets without the undecided, and leaves the throw to be asked for", () => {
    const t = bowl({ dice, underWay, players: 3 });
    t.stake("p2", 10);
    t.stake("p3", 0);
    expect(throwersIn(t.timeOut())).toEqual([]);
    expect(t.each("status")).toEqual(["away", "seated", "seated"]);
    expect([t.turn.stage, t.secondsLeft]).toEqual(["banker", 30]);
    expect(() => t.stake("p1", 10)).toThrow("betsClosed");
  });

  test("stops, with the stake still down, when the pot is a stake short", () => {
    const t = bowl({ dice, underWay, players: 3, set: "street" });
    t.stake("p1", 10);
    t.stake("p2", 0);
    t.timeOut();
    expect([t.turn.stage, t.secondsLeft, t.player("p1").bets]).toEqual(["betting", null, { stake: 10 }]);
    t.stake("p3", 10);
    expect(t.secondsLeft).toBe(30);
  });

  test("makes the house's throws when nobody asks for them, and nobody is away", () => {
    const t = bowl({ dice, underWay, players: 2 });
    t.stake("p1", 10);
    t.stake("p2", 10);
    const entry = t.timeOut();
    expect(throwersIn(entry)).toEqual(["house"]);
    expect(eventsOf(entry.events, "draw")).toMatchObject([{ entropy: null }]);
    expect(t.each("status")).toEqual(["seated", "seated"]);
  });

  test("throws for a player who lets it run out", () => {
    const t = bowl({ dice, underWay, players: 2 });
    t.stake("p1", 10);
    t.stake("p2", 10);
    t.rolls("223");
    expect(throwersIn(t.timeOut())).toEqual(["p1"]);
    expect([t.player("p1").status, t.player("p1").bets, t.turn.thrower]).toEqual(["away", {}, "p2"]);
  });

  describe.each([
    ["a banker", { bank: "rotating" }, ["p2", "p3"]],
    ["the first in street", { set: "street" }, ["p1", "p2", "p3"]],
    ["the first in street, who staked last,", { set: "street" }, ["p3", "p2", "p1"]],
  ])("for %s", (_, rules, order) => {
    function lastStakeAfter(seconds) {
      const t = bowl({ dice, underWay, players: 3, ...rules });
      for (const id of order.slice(0, -1)) t.stake(id, 10);
      t.wait(seconds);
      t.stake(order.at(-1), 10);
      return t;
    }

    test("starts afresh when a late stake left under half of it", () => {
      const t = lastStakeAfter(16);
      expect(throwersIn(t.timeOut())).toEqual([]);
      expect([t.player("p1").status, t.turn.thrower, t.secondsLeft]).toEqual(["seated", "p1", 30]);
      expect(throwersIn(t.timeOut())).toEqual(["p1"]);
    });

    test("runs out as usual when half was left", () => {
      const t = lastStakeAfter(15);
      expect(throwersIn(t.timeOut())).toEqual(["p1"]);
      expect(t.player("p1").status).toBe("away");
    });
  });
});

describe("time to bet", () => {
  function withBettors(options) {
    const t = casino({ dice, players: 3, ...options });
    t.bet("p2", { "place-6": 6 });
    t.bet("p3", { "place-8": 6 });
    t.rolls("22");
    return t;
  }

  test("holds each throw until 8 s after the last", () => {
    const t = withBettors();
    t.wait(7.5);
    expect(() => t.rolls("23")).toThrow("bets-open/timeToBet: Others are still betting. Throw in 1 s");
    t.wait(0.5);
    expect(t.movesOf("p1")).toEqual(["bet", "roll"]);
  });

  test("ends when all who have bets down are ready, for that throw only", () => {
    const t = withBettors();
    t.move("p2", "bet", { ready: true });
    expect(() => t.rolls("23")).toThrow("timeToBet");
    t.move("p3", "bet", { ready: true });
    t.rolls("23");
    expect(() => t.rolls("23")).toThrow("timeToBet");
  });

  test("without a clock, only has the shooter throw one at a time", () => {
    const t = withBettors({ clock: 0 });
    expect(() => t.move("p1", "turn")).toThrow("bets-open/oneAtATime");
    expect(t.movesOf("p1")).toEqual(["bet", "roll"]);
  });

  test("is not kept for the shooter's own bets, an empty seat or a player who is away", () => {
    const t = casino({ dice, underWay, players: 3 });
    t.bet("p1", { "place-6": 6 });
    t.timeOut();
    t.bet("p2", { "place-6": 6 });
    t.rolls("22");
    expect(t.movesOf("p2")).toEqual(["bet", "roll", "turn"]);
  });

  test("leaves the shooter 5 s, however short the clock", () => {
    expect(withBettors({ clock: 5 }).secondsLeft).toBe(13);
  });
});
