import { describe, expect, test } from "vitest";
import { eventsIn, ok, openTable, seatAt, upTo, verdict } from "./support/client.ts";
import { evict, inside } from "./support/platform.ts";

const casino = (players, settings) => openTable({ game: "casino-craps", dice: "entered", ...settings }, players);

describe("bets", () => {
  test("are amounts: the same again stores nothing, and 0 takes one down", async () => {
    const [aki] = (await casino(1)).seats;
    const first = ok(await aki.bet({ pass: 10, "place-6": 12 }));
    expect(first.entry).toMatchObject({ seq: 3, time: Date.now() });
    expect(ok(await aki.bet({ pass: 10 }))).toMatchObject({ entry: null, table: first.table });
    const [player] = ok(await aki.bet({ "place-6": 0 })).table.players;
    expect([player.chips, player.bets]).toEqual([990, { pass: 10 }]);
  });

  test("are made all or none, and the refusal says what would work", async () => {
    const table = await casino(1);
    const [aki] = table.seats;
    await aki.bet({ pass: 10 });
    const { table: before } = await aki.roll([2, 4]);
    expect((await aki.bet({ field: 5, "pass-odds": 51 })).error).toMatchObject({
      code: "bet-refused",
      message: "Odds on the 6 are limited to 50 behind your 10.",
      details: { limit: 50 },
    });
    expect(await table.read()).toEqual(before);
  });

  test("can be called on, returned to the default, and declared finished", async () => {
    const [aki] = (await casino(1)).seats;
    const called = await aki.bet({ "place-8": 6 }, { working: { "place-8": true }, ready: true });
    expect(called.table.players[0]).toMatchObject({ working: { "place-8": true }, ready: true });
    expect((await aki.bet({}, { working: { "place-8": null } })).table.players[0].working).toEqual({});
  });

  test.for([
    [{ pass: 1_000_000_000 }, "409 bet-refused"],
    [{ pass: 1_000_000_001 }, "400 invalid"],
    [{ pass: -1 }, "400 invalid"],
    [{ pass: 2.5 }, "400 invalid"],
    [{ "place-7": 5 }, "400 invalid"],
    [{ toString: 5 }, "400 invalid"],
  ])("%j gets %s", async ([bets, expected]) => {
    expect(verdict(await (await casino(1)).seats[0].bet(bets))).toBe(expected);
  });

  test("a rebuy is for one who has less than the starting chips", async () => {
    const [aki] = (await casino(1)).seats;
    expect(verdict(await aki.post("/rebuy"))).toBe("409 rebuy-refused");
    await aki.bet({ pass: 400 });
    await aki.roll([1, 1]);
    expect(ok(await aki.post("/rebuy")).table.players[0]).toMatchObject({ chips: 1600, net: -400 });
  });
});

describe("throws", () => {
  test("a turn of craps is one entry that ends with the game's result", async () => {
    const [aki] = (await openTable({ game: "craps" }, 1)).seats;
    const { entry, table } = ok(await aki.post("/turn", { entropy: "mine", throws: 0 }));
    expect(eventsIn([entry], "draw")).toMatchObject([{ entropy: "mine" }]);
    expect(eventsIn([entry], "throw")).toHaveLength(table.throws);
    const outcome = table.players[0].wins === 1 ? "win" : "lose";
    expect(eventsIn([entry], "result")).toEqual([{ type: "result", player: aki.id, outcome, net: 0 }]);
  });

  test.for([
    ["fair", "/roll", { dice: [3, 4] }],
    ["fair", "/roll", { entropy: "" }],
    ["fair", "/roll", { entropy: "x".repeat(129) }],
    ["fair", "/roll", { entropy: "é" }],
    ["fair", "/roll", { throws: -1 }],
    ["fair", "/roll", { by: "p2" }],
    ["fair", "/undo", {}],
    ["entered", "/roll", {}],
    ["entered", "/roll", { dice: [3, 4], entropy: "x" }],
    ["entered", "/roll", { dice: [3, 4, 5] }],
    ["entered", "/roll", { dice: "out" }],
    ["entered", "/turn", {}],
  ])("with %s dice, %s %j is invalid", async ([dice, route, body]) => {
    const [aki] = (await openTable({ game: "craps", dice }, 1)).seats;
    expect(verdict(await aki.post(route, body))).toBe("400 invalid");
  });

  test("a double click throws once, and a late request never lands on a later throw", async () => {
    const table = await openTable({ game: "casino-craps" }, 1);
    const [aki] = table.seats;
    const click = () => aki.post("/roll", { entropy: "same", throws: 0 });
    expect((await Promise.all([click(), click()])).map(verdict).sort()).toEqual(["200", "409 stale"]);
    await evict(table);
    expect(verdict(await click())).toBe("409 stale");
    expect(verdict(await aki.bet({ field: 5 }, { throws: 0 }))).toBe("409 stale");
    expect(await table.read()).toMatchObject({ seq: 3, throws: 1 });
  });

  test("when everyone acts in the same instant, each legal action lands and each other is refused", async () => {
    const table = await casino(8);
    const bets = await Promise.all(table.seats.map((seat, index) => seat.bet({ pass: 10 + index }, { throws: 0 })));
    expect(bets.map(({ entry }) => entry.seq).sort()).toEqual(upTo(8, 10));
    const rolls = await Promise.all(table.seats.map((seat) => seat.roll([5, 6])));
    expect(rolls.map(verdict)).toEqual(["200", ...Array(7).fill("409 not-your-turn")]);
    expect((await table.read()).players.map(({ net }) => net)).toEqual(upTo(8, 10));
  });

  test("the turn lists what a token may do now", async () => {
    const table = await openTable({ game: "chinchirorin" }, 2);
    const [aki, bo] = table.seats;
    const turn = { stage: "betting", thrower: "house", banker: "house", point: null, deadline: null };
    expect(await table.get("/turn")).toMatchObject({ turn, actions: [], playerId: null });
    expect(await table.get("/turn", aki.token)).toMatchObject({ actions: ["bet"], playerId: aki.id });
    await aki.bet({ stake: 10 });
    await bo.bet({ stake: 0 });
    expect((await table.get("/turn", aki.token)).actions).toEqual(["bet", "roll", "turn"]);
    expect((await table.get("/turn", bo.token)).actions).toEqual(["bet"]);
  });
});

describe("undo", () => {
  test("takes back the throw, its results and the bets since, and the log keeps both", async () => {
    const table = await casino(2);
    const [aki, bo] = table.seats;
    const { table: before } = await bo.bet({ pass: 10 });
    await aki.roll([6, 6]);
    await bo.bet({ field: 5 });
    const { table: after } = ok(await aki.post("/undo", { throws: 1 }));
    expect(after.players).toEqual(before.players);
    expect(after.throws).toBe(2);
    expect(eventsIn(await table.entries(), "throw")).toMatchObject([{ dice: [6, 6] }]);
    expect(verdict(await aki.post("/undo", { throws: 1 }))).toBe("409 stale");
    expect(verdict(await aki.post("/undo"))).toBe("409 nothing-to-undo");
  });

  test("is for the host or that thrower", async () => {
    const [host, thrower, other] = (await openTable({ game: "craps", dice: "entered" }, 3)).seats;
    await host.roll([3, 4]);
    for (const seat of [thrower, host]) {
      ok(await thrower.roll([3, 4]));
      expect(verdict(await other.post("/undo"))).toBe("403 forbidden");
      expect(ok(await seat.post("/undo")).table.turn.thrower).toBe(thrower.id);
    }
  });
});

test("of several refusals, 400 to 404 come first, then stale, bets-open and not-your-turn", async () => {
  const table = await openTable({ game: "chinchirorin", dice: "entered", rules: { bank: "rotating" } }, 3);
  const [, bo, cy] = table.seats;
  const stranger = seatAt(table, { token: "x".repeat(32) });
  const stale = { throws: 7 };
  expect(verdict(await bo.roll([1, 2], stale))).toBe("400 invalid");
  expect(verdict(await stranger.roll([1, 2, 3], stale))).toBe("401 unauthorized");
  expect(verdict(await bo.roll([1, 2, 3], stale))).toBe("409 stale");
  expect(verdict(await bo.roll([1, 2, 3]))).toBe("409 bets-open");
  await cy.leave();
  expect(verdict(await cy.roll([1, 2, 3], stale))).toBe("403 forbidden");
  await bo.bet({ stake: 10 });
  expect(verdict(await bo.roll([1, 2, 3]))).toBe("409 not-your-turn");
});

test("after 100,000 entries a table is closed, and can still be read and have its rematch", async () => {
  const table = await openTable({ game: "craps" }, 1);
  const [aki] = table.seats;
  // Playing that far takes too long, so the stored table is given a later snapshot.
  const { turn, protocol, ...state } = await table.read();
  const snapshot = JSON.stringify({ ...state, seq: 99_999 });
  await inside(table, ({ storage }) => void storage.sql.exec("INSERT INTO log VALUES (99999, '{}', ?)", snapshot));
  await evict(table);

  expect(ok(await aki.roll()).entry.seq).toBe(100_000);
  for (const reply of [await aki.roll(), await table.trySit("Jo")]) {
    expect(verdict(reply)).toBe("409 table-closed");
  }
  expect((await table.get("/turn", aki.token)).actions).toEqual([]);
  expect((await table.get("/log?after=99999")).entries).toHaveLength(1);
  expect(ok(await aki.post("/rematch")).entry.seq).toBe(100_001);
});
