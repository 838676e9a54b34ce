import { describe, expect, test } from "vitest";
import { ok, openTable, seatAt, tableUnderWay, upTo, verdict } from "./support/client.ts";
import { pass, ringAlarm } from "./support/platform.ts";

const TOKEN = "a-token-that-the-client-drew_0123";
const statuses = ({ players }) => players.map(({ status }) => status);

describe("sitting down", () => {
  test("the first to sit is the host, and has the starting chips", async () => {
    const table = await openTable({ game: "casino-craps", chips: 250 });
    const reply = ok(await table.trySit("Jo"), 201);
    expect(reply.token).toMatch(/^[\w-]{32,128}$/);
    expect(reply.table).toMatchObject({ seq: 2, host: reply.playerId });
    expect(reply.table.players).toMatchObject([
      { id: reply.playerId, name: "Jo", status: "seated", chips: 250, ready: false, net: 0, wins: 0, losses: 0 },
    ]);
  });

  test("a double click on Join takes one seat", async () => {
    const table = await openTable({ game: "craps" });
    const replies = await Promise.all(upTo(3).map(() => table.trySit("Jo", TOKEN)));
    expect(replies.map(verdict).sort()).toEqual(["200", "200", "201"]);
    expect(replies).toMatchObject(upTo(3).map(() => ({ playerId: "p1", token: TOKEN })));
    expect(await table.read()).toMatchObject({ seq: 2, players: [{ name: "Jo" }] });
  });

  test.for([
    ["x".repeat(32), "201"],
    ["x".repeat(128), "201"],
    ["x".repeat(31), "400 invalid"],
    ["x".repeat(129), "400 invalid"],
    [`${TOKEN}/`, "400 invalid"],
  ])("the token %s gets %s", async ([token, expected]) => {
    expect(verdict(await (await openTable({ game: "craps" })).trySit("Jo", token))).toBe(expected);
  });

  test("a token that was refused a seat has none, and can try again", async () => {
    const table = await openTable({ game: "craps" }, 1);
    expect(verdict(await table.trySit("Aki", TOKEN))).toBe("409 name-taken");
    expect(verdict(await table.get("/turn", TOKEN))).toBe("401 unauthorized");
    expect(await table.trySit("Jo", TOKEN)).toMatchObject({ status: 201, playerId: "p2" });
  });

  test("nothing public takes a seat, and nor does another table's token", async () => {
    const [table, other] = [await openTable({ game: "craps" }, 1), await openTable({ game: "craps" }, 1)];
    for (const token of ["p1", "Aki", table.id, other.seats[0].token]) {
      expect(verdict(await seatAt(table, { playerId: "p1", token }).roll())).toBe("401 unauthorized");
      expect(verdict(await seatAt(table, { playerId: "p1", token }).leave())).toBe("401 unauthorized");
    }
    expect(verdict(await table.trySit("Aki", "p1"))).toBe("400 invalid");
    expect(verdict(await table.trySit("Aki"))).toBe("409 name-taken");
    expect((await table.read()).seq).toBe(2);
  });

  test("of ten who arrive at once, eight are seated", async () => {
    const table = await openTable({ game: "craps" });
    const replies = await Promise.all(upTo(10).map((guest) => table.trySit(`Guest ${guest}`)));
    expect(replies.map(verdict).sort()).toEqual([...Array(8).fill("201"), "409 table-full", "409 table-full"]);
    expect(new Set(replies.flatMap(({ playerId }) => playerId ?? [])).size).toBe(8);
  });

  test("at a full table a newcomer replaces whoever has been away longest", async () => {
    const table = await tableUnderWay("craps", 8);
    await ringAlarm(table);
    await ringAlarm(table);
    const { table: after } = ok(await table.trySit("Jo"), 201);
    expect(statuses(after)).toEqual(["left", "away", ...Array(7).fill("seated")]);
  });

  test("a table seats 64 players in its life, and those can still come back", async () => {
    const table = await openTable({ game: "craps" });
    for (const guest of upTo(64)) await (await table.sit(`Guest ${guest}`)).leave();
    expect(verdict(await table.trySit("Jo"))).toBe("409 table-full");
    expect(await table.trySit("Jo", table.seats[9].token)).toMatchObject({ status: 200, playerId: "p10" });
  });
});

describe("names", () => {
  const FAMILY = "👨‍👩‍👧‍👦";

  test.for([
    ["  Jo \t\n Ann\u3000", "Jo Ann"],
    ["Zoe\u0308", "Zo\u00eb"],
    ["親分", "親分"],
    ["مريم", "مريم"],
    ["x".repeat(24), "x".repeat(24)],
    [FAMILY.repeat(10), FAMILY.repeat(10)],
    ["'); DROP TABLE log; --", "'); DROP TABLE log; --"],
  ])("%j sits as %j", async ([typed, name]) => {
    const table = await openTable({ game: "craps" });
    await table.sit(typed);
    expect((await table.read()).players[0].name).toBe(name);
  });

  test.for([
    ["", "visible"],
    [" \u00a0", "visible"],
    ["\u200b\u3164", "visible"],
    ["x".repeat(25), "24"],
    [FAMILY.repeat(11), "too long"],
    ["Jo\u0000", "control"],
    ["Jo\u001b[2J", "control"],
    ["\u202eoJ", "direction"],
    [7, "name"],
  ])("%j is invalid, in words that mention %s", async ([typed, words]) => {
    const reply = await (await openTable({ game: "craps" })).trySit(typed);
    expect(reply).toMatchObject({ status: 400, error: { code: "invalid", message: expect.stringContaining(words) } });
  });

  test("a name in another case is taken, until its owner leaves", async () => {
    const table = await openTable({ game: "craps" });
    const owner = await table.sit("Éva");
    expect(verdict(await table.trySit("éVA"))).toBe("409 name-taken");
    await owner.leave();
    expect(verdict(await table.trySit("éVA"))).toBe("201");
  });
});

describe("leaving", () => {
  test("one who has left cannot act, and the same token takes the seat back with its chips", async () => {
    const table = await openTable({ game: "casino-craps", dice: "entered" }, 1);
    const [aki] = table.seats;
    await aki.bet({ pass: 10 });
    await aki.roll([5, 6]);
    expect(statuses(ok(await aki.leave()).table)).toEqual(["left"]);
    expect(ok(await aki.leave()).entry).toBeNull();
    expect(verdict(await aki.bet({ pass: 10 }))).toBe("403 forbidden");
    const back = ok(await table.trySit("Aki", aki.token));
    expect(back.table.players).toMatchObject([{ id: aki.id, status: "seated", chips: 1010 }]);
  });

  test("the host may remove anyone", async () => {
    const [host, guest] = (await openTable({ game: "craps" }, 2)).seats;
    expect(statuses(ok(await host.remove(guest.id)).table)).toEqual(["seated", "left"]);
    expect(verdict(await host.remove("p9"))).toBe("404 not-found");
  });

  test("a guest may remove only someone for whom the table has waited two minutes", async () => {
    const [host, guest] = (await openTable({ game: "craps", clock: 0 }, 2)).seats;
    pass(119_999);
    expect(verdict(await guest.remove(host.id))).toBe("403 forbidden");
    pass(1);
    expect(ok(await guest.remove(host.id)).table).toMatchObject({ host: guest.id, turn: { thrower: guest.id } });
  });
});
