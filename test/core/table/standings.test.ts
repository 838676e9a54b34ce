import { describe, expect, test } from "vitest";
import { isAbandoned, standings } from "../../../core/table/standings.ts";
import { bowl, casino } from "../../support/harness.ts";

const lines = (t) => standings(t.game, t.table).map(({ place, player, score }) => [place, player.name, score]);

/** Each stake wins even money from the house, which throws 1-2-3. Everyone else sits out. */
function win(t, stakes) {
  for (const { id, status } of t.table.players) if (status === "seated") t.stake(id, stakes[id] ?? 0);
  t.roll([1, 2, 3]);
}

describe("only those who had something settled are placed:", () => {
  test("someone who only watched does not beat those who lost to the house", () => {
    const t = casino({ players: 2 });
    t.bet("p1", { field: 10 });
    t.rolls("34");
    expect(lines(t)).toEqual([
      [1, "Ann", -10],
      [null, "Bo", 0],
    ]);
  });

  test("someone who played and came out even is placed, until the throw is undone", () => {
    const t = casino({ players: 2 });
    t.bet("p2", { "dont-pass": 10 });
    t.rolls("66");
    expect(lines(t)[0]).toEqual([1, "Bo", 0]);
    t.move("p1", "undo");
    expect(lines(t).map(([place]) => place)).toEqual([null, null]);
  });

  test.for([
    [3, false],
    [2, true],
  ])("at edition %i a watcher's rematch at the podium is taken: %s", ([edition, isTaken]) => {
    const t = bowl({ players: 3, edition });
    win(t, { p2: 10 });
    t.move("p1", "podium");
    expect(t.judge({ type: "rematch", table: "next", by: "p3" }).code).toBe(isTaken ? undefined : "forbidden");
    for (const by of ["p1", "p2"]) expect(t.judge({ type: "rematch", table: "next", by }).entry).toBeDefined();
  });
});

describe("at edition 3 one name is one line,", () => {
  function twoSeats() {
    const t = bowl({ players: 2, edition: 3 });
    win(t, { p1: 60, p2: 50 });
    t.remove("p1", "p2");
    t.sit("BO");
    win(t, { p3: 30 });
    return t;
  }

  test("so 50 and 30 beat 60", () => {
    expect(lines(twoSeats())).toEqual([
      [1, "BO", 80],
      [2, "Ann", 60],
    ]);
  });

  test("and the whole line takes a new name", () => {
    const t = twoSeats();
    t.move("p3", "rename", { name: "  Robert " });
    expect(lines(t)[0]).toEqual([1, "Robert", 80]);
  });

  test("but not a seated player's, an empty one, or any at an older table", () => {
    expect(() => twoSeats().move("p3", "rename", { name: "ann" })).toThrow("name-taken");
    expect(() => twoSeats().move("p3", "rename", { name: " " })).toThrow("invalid/emptyName");
    expect(() => bowl({ edition: 2 }).move("p1", "rename", { name: "Jo" })).toThrow("invalid/olderTable");
  });
});

test.for([
  ["with rising stakes is abandoned", { stakes: "rising" }, true],
  ["with no end is not abandoned", {}, false],
])("after one round, a match of no set length %s", ([, rules, abandoned]) => {
  const t = bowl({ players: 2, ...rules });
  win(t, { p1: 25, p2: 25 });
  expect([t.table.rounds, isAbandoned(t.game, t.table)]).toEqual([1, abandoned]);
});
