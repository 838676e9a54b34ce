import { beforeEach, expect, test } from "vitest";
import { earlierSeats, forgetRoom, noteVisit, places, tokenFor, tokensAt } from "../../web/visits.ts";
import { craps } from "../support/harness.ts";

beforeEach(() => localStorage.clear());

const ROOM = { id: "room", name: "Fridays", owner: "p1", locked: false };
const tableOf = (id, players, more = {}) => ({ ...craps({ players }).table, id, ...more });

test("a seat as release 1.0.0 saved it is still held, and listed", () => {
  const saved = { format: 1, id: "old", game: "craps", time: 1, tokens: { p1: "mine" }, spare: "next" };
  localStorage.setItem("dicehall.table.old", JSON.stringify(saved));
  expect([tokensAt("old"), places()]).toEqual([{ p1: "mine" }, [saved]]);
});

test.each([{}, null, 7, [], { tokens: null }, { game: "poker" }, { names: null }, { room: null }, { room: {} }])(
  "a damaged visit, %j, hides no other",
  (damage) => {
    const sound = noteVisit(tableOf("a", 1), { id: "p1", token: "ann's" });
    const isPartial = Object.keys(damage ?? {}).length > 0;
    localStorage.setItem("dicehall.table.b", JSON.stringify(isPartial ? { ...sound, id: "b", ...damage } : damage));
    expect([places(), tokensAt("b")]).toEqual([[sound], {}]);
  },
);

test("the token for a new seat stays the same until it is used, so that a double click makes one seat", () => {
  const table = tableOf("a", 0);
  const token = tokenFor(table, "Ann");
  expect(tokenFor(table, "Ann")).toBe(token);
  noteVisit(tableOf("a", 1), { id: "p1", token });
  expect(tokenFor(tableOf("a", 1), "Bo")).not.toBe(token);
});

test("in a room each name gets its old token, and the first to sit gets one whatever they call themselves", () => {
  noteVisit(tableOf("a", 2, { room: ROOM }), { id: "p1", token: "ann's" });
  noteVisit(tableOf("a", 2, { room: ROOM }), { id: "p2", token: "bo's" });
  const later = tableOf("c", 0, { room: ROOM });
  expect([...earlierSeats(later).values()]).toEqual(["Ann", "Bo"]);
  expect([tokenFor(later, "BO"), tokenFor(later, "Sly Crane")]).toEqual(["bo's", "ann's"]);
});

test("a room is listed once, and is forgotten with all its tables", () => {
  for (const id of ["a", "b"]) noteVisit(tableOf(id, 1, { room: ROOM }), { id: "p1", token: "ann's" });
  noteVisit(tableOf("elsewhere", 1), { id: "p1", token: "other" });
  expect(places()).toHaveLength(2);
  expect([forgetRoom("room"), forgetRoom("room")]).toEqual(["Fridays", undefined]);
  expect(places().map(({ id }) => id)).toEqual(["elsewhere"]);
});
