import { expect, test } from "vitest";
import { call, ok, openTable, tableAt, verdict } from "./support/client.ts";

const open = (body) => call("POST", "/tables", { body });

test("a new table has a random id, the usual settings and nobody at it", async () => {
  const [first, second] = [ok(await open({ game: "craps" }), 201), ok(await open({ game: "craps" }), 201)];
  expect(first.table).toMatchObject({
    id: expect.stringMatching(/^[0-9a-hjkmnp-tv-z]{12}$/),
    game: "craps",
    dice: "fair",
    chips: 1000,
    clock: 30,
    seq: 1,
    throws: 0,
    host: null,
    players: [],
    turn: { stage: "come-out", thrower: null, point: null, banker: null, deadline: null },
  });
  expect(second.table.id).not.toBe(first.table.id);
  expect(await tableAt(first.table.id).read()).toEqual(first.table);
});

test("rules that were not asked for are filled in", async () => {
  expect((await open({ game: "casino-craps", rules: { odds: 10 } })).table.rules).toEqual({
    odds: 10,
    field: "double",
    bar: 12,
    commission: "on-win",
    bonus: "30-30-150",
    crapless: false,
  });
  expect((await open({ game: "chinchirorin" })).table.rules).toEqual({ set: "cee-lo", bank: "house", ante: 10 });
});

test.for([{ chips: 1 }, { chips: 1_000_000 }, { clock: 0 }, { clock: 5 }, { clock: 600 }])(
  "%j is within range",
  async (settings) => expect(ok(await open({ game: "chinchirorin", ...settings }), 201).table).toMatchObject(settings),
);

test("a table with entered dice has no clock", async () => {
  expect((await open({ game: "craps", dice: "entered", clock: 60 })).table.clock).toBe(0);
});

test.for([
  [{ game: undefined }, "game"],
  [{ game: "poker" }, "chinchirorin"],
  [{ dice: "loaded" }, "dice"],
  [{ chips: 0 }, "chips"],
  [{ chips: 1_000_001 }, "1000000"],
  [{ chips: 1.5 }, "chips"],
  [{ chips: "100" }, "chips"],
  [{ clock: 4 }, "5 to 600"],
  [{ clock: 601 }, "5 to 600"],
  [{ seats: 4 }, "seats"],
  [{ rules: { odds: 2 } }, "odds"],
  [{ rules: { constructor: 2 } }, "constructor"],
  [{ rules: { set: "tokyo" } }, "cee-lo"],
  [{ rules: { set: ["kaiji"] } }, "rules.set"],
  [{ rules: { set: "street", ante: 1001 } }, "ante"],
])("%j is invalid, in words that mention %s", async ([settings, words]) => {
  const reply = await open({ game: "chinchirorin", ...settings });
  expect(verdict(reply)).toBe("400 invalid");
  expect(reply.error.message).toContain(words);
});

test("an id is read in either case, and with the letters that are mistaken for digits", async () => {
  let table = await openTable({ game: "craps" });
  // About half of all ids have one of these digits.
  for (let tries = 0; tries < 60 && !/[01]/.test(table.id); tries++) table = await openTable({ game: "craps" });
  const typed = table.id.replaceAll("0", "o").replaceAll("1", "i").toUpperCase();
  expect(typed).toMatch(/[OI]/);
  expect((await tableAt(typed).read()).id).toBe(table.id);
});
