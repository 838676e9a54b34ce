import { beforeEach, expect, test, vi } from "vitest";
import { forgetRoom, knownTokens, noteVisit, places, tokensAt } from "../../web/visits.ts";
import { craps } from "../support/harness.ts";

beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal(
    "fetch",
    vi.fn(async () => Response.json({ tokens: [] })),
  );
});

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
    const sound = noteVisit(tableOf("a", 1), { p1: "ann's" });
    const isPartial = Object.keys(damage ?? {}).length > 0;
    localStorage.setItem("dicehall.table.b", JSON.stringify(isPartial ? { ...sound, id: "b", ...damage } : damage));
    expect([places(), tokensAt("b")]).toEqual([[sound], {}]);
  },
);

test("the token for a new seat stays the same until it is used, so that a double click makes one seat", () => {
  const { spare } = noteVisit(tableOf("a", 0));
  expect(noteVisit(tableOf("a", 0)).spare).toBe(spare);
  expect(noteVisit(tableOf("a", 1), { p1: spare }).spare).not.toBe(spare);
});

test("a room's later table knows the tokens of its earlier ones, and no others", () => {
  const [ann, bo, other] = ["a", "b", "c"].map((letter) => letter.repeat(32));
  noteVisit(tableOf("a", 2, { room: ROOM }), { p1: ann, p2: bo });
  noteVisit(tableOf("elsewhere", 1), { p1: other });
  expect(knownTokens(tableOf("c", 0, { room: ROOM }))).toEqual([ann, bo]);
});

test("a room is listed once, and is forgotten with all its tables, but only once its cookie has gone", async () => {
  for (const id of ["a", "b"]) noteVisit(tableOf(id, 1, { room: ROOM }), { p1: "ann's" });
  noteVisit(tableOf("elsewhere", 1), { p1: "other" });
  fetch.mockRejectedValueOnce(new TypeError("offline"));
  expect([(await forgetRoom("room")).reason, places().length]).toEqual(["unreachable", 2]);
  await forgetRoom("room");
  expect(places().map(({ id }) => id)).toEqual(["elsewhere"]);
});
