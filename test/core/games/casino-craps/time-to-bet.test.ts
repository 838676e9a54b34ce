import { describe, expect, test } from "vitest";
import { stillBetting } from "../../../../core/games/casino-craps/time-to-bet.ts";
import { casino } from "../../../support/harness.ts";

const table = (options) => casino({ dice: "fair", players: 2, timeToBet: 15, ...options });

/** The shooter may throw after exactly this many seconds. */
function expectHeld(t, seconds) {
  t.wait(seconds - 0.1);
  expect(t.movesOf("p1")).not.toContain("roll");
  t.wait(0.1);
  expect(t.movesOf("p1")).toContain("roll");
}

describe("with a time to bet", () => {
  test("a friend with no bet down has it before the first throw and every later come-out", () => {
    const t = table();
    for (const throws of ["34", "11", "22 22"]) {
      expectHeld(t, 15);
      t.rolls(throws);
    }
    expect(() => t.move("p1", "turn")).toThrow("timeToBet");
  });

  test("it runs from when they sat down", () => {
    const t = table({ players: 1 });
    t.wait(100);
    t.sit("Bo");
    expectHeld(t, 15);
  });

  test("leaving and coming back does not start it again", () => {
    const t = table();
    t.wait(10);
    t.leave("p2");
    t.comeBack("p2");
    expectHeld(t, 5);
  });

  test("it ends when everyone is ready, bet or no bet", () => {
    const t = table({ players: 3 });
    t.move("p2", "bet", { bets: { pass: 10 }, ready: true });
    expect(t.movesOf("p1")).not.toContain("roll");
    t.move("p3", "bet", { ready: true });
    expect(t.movesOf("p1")).toContain("roll");
  });

  describe("with a point on", () => {
    const waitedFor = (t) => stillBetting(t.table).map(({ id }) => id);
    function pointOn(options) {
      const t = table({ players: 3, ...options });
      t.bet("p2", { "place-6": 6 });
      t.wait(15);
      t.rolls("22");
      return t;
    }

    test("it is 8 s, and someone who let it pass with no bet down sits out until the next come-out", () => {
      const t = pointOn();
      expect(waitedFor(t)).toEqual(["p2"]);
      expectHeld(t, 8);
      t.rolls("22");
      expect(waitedFor(t)).toEqual(["p2", "p3"]);
    });

    test("a bet ends the sitting out, and taking a bet down does not end the time", () => {
      const t = pointOn();
      t.bet("p3", { field: 5 });
      t.bet("p2", { "place-6": 0 });
      expect(waitedFor(t)).toEqual(["p2", "p3"]);
      t.wait(8);
      t.rolls("23");
      expect(waitedFor(t)).toEqual(["p3"]);
    });

    test("someone who arrives has it once, with no bet down", () => {
      const t = pointOn();
      t.wait(20);
      t.sit("Di");
      expectHeld(t, 8);
      t.rolls("23");
      expect(waitedFor(t)).toEqual(["p2"]);
    });

    test("edition 3 does not wait for them", () => {
      const t = pointOn({ edition: 3 });
      t.wait(20);
      t.sit("Di");
      expect(t.movesOf("p1")).toContain("roll");
      expect(t.table.play).not.toHaveProperty("sittingOut");
    });
  });

  test("the minute for reading a podium uses none of it", () => {
    const t = table({ length: 1 });
    t.wait(15);
    t.rolls("34");
    expect(t.table.podium).toBe(true);
    expectHeld(t, 60 + 15);
  });

  test("the shortest clock still leaves the shooter 5 s", () => {
    expect(table({ clock: 5, underWay: true }).secondsLeft).toBe(15 + 5);
  });

  test("someone alone throws at once", () => {
    expect(table({ players: 1 }).movesOf("p1")).toContain("roll");
  });
});

test("a table that did not ask for it throws at once, and keeps no trace of it", () => {
  const t = casino({ dice: "fair", players: 2 });
  t.rolls("34 34");
  expect(t.table.rules).not.toHaveProperty("timeToBet");
  expect(t.table.play).not.toHaveProperty("arrived");
});

test.each([0, 4, 601, 7.5, "15"])("a time of %j is refused", (timeToBet) => {
  expect(() => table({ timeToBet })).toThrow('"timeToBet" is a whole number from 5 to 600');
});
