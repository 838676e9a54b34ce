import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { call, eventsIn, ok, openTable, seatAt, tableAt, verdict } from "../support/client.ts";
import { alarmOf, DAY, evict, pass, ringAlarm, stored } from "../support/platform.ts";
import { moveOn, openRoom, win } from "../support/room.ts";
import { connect } from "../support/socket.ts";

const STRANGER = { token: "x".repeat(32) };
const ban = (by, id) => by.act("DELETE", `/players/${id}?ban=true`);

describe("a room", () => {
  test("opens with its first table, and belongs to the first to sit", async () => {
    const { room, table } = await openRoom(0);
    const { id } = room;
    expect((await table.read()).room).toEqual({ id, name: "Fridays", owner: null, locked: false });
    await table.sit("Aki");
    await table.sit("Bo");
    expect((await table.read()).room.owner).toBe("p1");
    const game = "chinchirorin";
    expect(await room.read()).toEqual({
      id,
      name: "Fridays",
      locked: false,
      table: table.id,
      game,
      matches: [],
      scores: [],
      struck: false,
      settings: { chinchirorin: expect.objectContaining({ game, dice: "entered" }) },
    });
  });

  test.for([
    [undefined, "Dicehall"],
    [` ${"x".repeat(48)} `, "x".repeat(48)],
    ["x".repeat(49), undefined],
    ["\u200b", undefined],
  ])("asked for as %j is called %s", async ([name, called]) => {
    const reply = await call("POST", "/tables", { body: { game: "craps", room: { name } } });
    expect([reply.status, reply.table?.room.name]).toEqual([called ? 201 : 400, called]);
  });

  test("that is mistyped is not found by any route, and stores nothing", async () => {
    const id = "0123456789ab";
    const asked = ["GET", "PATCH", "DELETE"].flatMap((method) =>
      [id, "short"].map((each) => call(method, `/rooms/${each}`, STRANGER)),
    );
    for (const reply of await Promise.all(asked)) expect([reply.status, reply.error.reason]).toEqual([404, "noRoom"]);
    expect([await stored({ id, objects: "ROOMS" }), await alarmOf({ id, objects: "ROOMS" })]).toEqual([{}, null]);
  });
});

describe("a rematch in a room", () => {
  test("scores the match, changes the game, and closes the old table", async () => {
    const { room, table, seats } = await openRoom(3);
    await win(table, [10, 30, 30]);
    const next = await moveOn(table, seats[0], { game: "craps", length: 2 });
    expect(await next.read()).toMatchObject({
      game: "craps",
      rules: {},
      length: 2,
      room: { id: room.id, owner: "p1" },
    });
    expect(await table.read()).toMatchObject({ podium: true, rematch: next.id, wait: null });
    const late = [await seats[1].bet({ stake: 5 }), await seats[1].leave(), await table.trySit("Di")];
    expect(late.map(verdict)).toEqual(Array(3).fill("409 table-closed"));
    expect((await table.get("/turn", seats[1].token)).actions).toEqual([]);

    ok(await next.seats[0].roll([3, 4]));
    const last = await moveOn(next, seats[0]);
    const { matches, scores, table: current } = await room.read();
    expect([current, ...matches.map((match) => match.table)]).toEqual([last.id, next.id, table.id]);
    expect(matches[1]).toMatchObject({
      game: "chinchirorin",
      time: Date.now(),
      standings: [
        { name: "Bo", place: 1, net: 30 },
        { name: "Cy", place: 1, net: 30 },
        { name: "Aki", place: 3, net: 10 },
      ],
    });
    expect(scores).toMatchObject([
      { name: "Bo", played: 1, won: 1, net: 30 },
      { name: "Cy", played: 1, won: 1, net: 30 },
      { name: "Aki", played: 2, won: 1, net: 10 },
    ]);
  });

  test("does not count a match with no throw", async () => {
    const { room, table, seats } = await openRoom(1);
    const next = await moveOn(table, seats[0]);
    expect(await room.read()).toMatchObject({ table: next.id, matches: [], scores: [] });
  });

  test("that several ask for at once, each in their own way, is one table and one match", async () => {
    const { room, table, seats } = await openRoom(3);
    await win(table, [10, 10, 10]);
    await seats[0].post("/podium");
    const games = ["craps", "casino-craps", "chinchirorin"];
    const replies = await Promise.all(seats.map((seat, index) => seat.post("/rematch", { game: games[index] })));
    const { table: current, game, scores } = await room.read();
    expect(replies.map((reply) => ok(reply).table.rematch)).toEqual(Array(3).fill(current));
    expect(games.filter((_, index) => replies[index].entry)).toEqual([game]);
    expect(scores.map(({ played }) => played)).toEqual([1, 1, 1]);
  });
});

describe("the owner", () => {
  test("alone renames and locks the room, which followers hear of and the next table keeps", async () => {
    const { room, table, seats } = await openRoom(2);
    const listener = await connect(table, 3);
    const refused = [
      await room.change(seats[1], { locked: true }),
      await room.change(STRANGER, {}),
      await room.change({}, {}),
    ];
    expect(refused.map(verdict)).toEqual(["403 forbidden", "401 unauthorized", "401 unauthorized"]);
    const change = { name: "Sundays", locked: true };
    expect(ok(await room.change(seats[0], change)).room).toMatchObject(change);
    await listener.reaches(4);
    expect(eventsIn(listener.entries, "room")).toMatchObject([{ room: change }]);
    expect((await (await moveOn(table, seats[0])).read()).room).toMatchObject(change);
  });

  test("locks out only those who are new, at this table and later ones", async () => {
    const { room, table, seats } = await openRoom(2);
    await seats[1].leave();
    await room.change(seats[0], { locked: true });
    expect(verdict(await table.trySit("Cy"))).toBe("403 forbidden");
    const later = await moveOn(await moveOn(table, seats[0]), seats[0]);
    await evict(later);
    expect([await later.trySit("Cy"), await later.trySit("Bo", seats[1].token)].map(verdict)).toEqual([
      "403 forbidden",
      "201",
    ]);
    await room.change(seats[0], { locked: false });
    expect(verdict(await later.trySit("Cy"))).toBe("201");
  });

  test("alone bans a token, which is then refused everything at this table and later ones", async () => {
    const { table, seats } = await openRoom(3);
    const [owner, bo, pest] = seats;
    expect([await ban(bo, pest.id), await ban(owner, owner.id)].map(verdict)).toEqual([
      "403 forbidden",
      "403 forbidden",
    ]);
    expect(ok(await ban(owner, pest.id)).table.players[2]).toMatchObject({ status: "left", banned: true });
    const tries = (at) =>
      Promise.all([at.trySit("Zed", pest.token), seatAt(at, pest).bet({ stake: 1 }), at.get("/turn", pest.token)]);
    const refused = await tries(table);
    refused.push(...(await tries(await moveOn(await moveOn(table, owner), owner))));
    expect(refused.map(({ status, error }) => `${status} ${error.reason}`)).toEqual(Array(6).fill("403 banned"));
  });

  test("who sat a match out is still in charge, and gets a seat, their name and the host's job back", async () => {
    const { room, table, seats } = await openRoom(8);
    await seats[0].leave();
    const next = await moveOn(table, seats[1]);
    await next.sit("Aki");
    expect(await next.read()).toMatchObject({ host: "p1", room: { owner: null } });
    ok(await room.change(seats[0], { locked: true }));
    const reply = ok(await next.trySit("Aki", seats[0].token), 201);
    expect(reply.table).toMatchObject({ host: "p9", room: { owner: "p9" } });
    expect(reply.table.players[7].status).toBe("left");
  });

  test("is nobody at a table with no room", async () => {
    const [host, guest] = (await openTable({ game: "craps" }, 2)).seats;
    expect(verdict(await ban(host, guest.id))).toBe("403 forbidden");
  });
});

describe("the end of a room", () => {
  async function twoMatches() {
    const { room, table, seats } = await openRoom(2);
    await win(table, [10, 0]);
    return { room, seats, tables: [table, await moveOn(table, seats[0])] };
  }

  async function expectGone(...things) {
    for (const thing of things) {
      expect([await stored(thing), await alarmOf(thing), verdict(await thing.get())]).toEqual([
        {},
        null,
        "404 not-found",
      ]);
    }
  }

  test("comes when its owner asks, for all its tables too", async () => {
    const { room, seats, tables } = await twoMatches();
    const listener = await connect(tables[1]);
    expect([await room.delete(seats[1]), await room.delete(STRANGER)].map(verdict)).toEqual([
      "403 forbidden",
      "401 unauthorized",
    ]);
    ok(await room.delete(seats[0]));
    await expectGone(room, ...tables);
    expect(await listener.closed).toBe(4404);
  });

  test("comes 90 days after its last play, and its score outlives its old tables", async () => {
    const { room, tables } = await twoMatches();
    pass(80 * DAY);
    await win(tables[1], [1, 1]);
    const due = Date.now() + 90 * DAY;
    pass(20 * DAY);
    expect(verdict(await tables[0].get())).toBe("404 not-found");
    expect((await room.read()).scores[0]).toMatchObject({ name: "Aki", net: 10 });
    for (let rings = 0; rings < 3; rings++) await ringAlarm(room);
    expect(Date.now()).toBe(due);
    await expectGone(room, tables[1]);
  });

  test("can be had with ADMIN_TOKEN, as can any table's, but only where that is set", async () => {
    const { room, tables } = await twoMatches();
    const plain = await openTable({ game: "craps" }, 1);
    const admin = { token: "correct-horse" };
    const deleteTable = ({ path }, { token }) => call("DELETE", path, { token });
    for (const unset of [undefined, ""]) {
      env.ADMIN_TOKEN = unset;
      const replies = [
        await room.delete(admin),
        await deleteTable(plain, admin),
        await deleteTable(plain, { token: "undefined" }),
      ];
      expect(replies.map(verdict)).toEqual(["401 unauthorized", "403 forbidden", "403 forbidden"]);
    }
    env.ADMIN_TOKEN = `${admin.token}\n`;
    expect(verdict(await deleteTable(plain, plain.seats[0]))).toBe("403 forbidden");
    for (const table of [plain, tables[0]]) ok(await deleteTable(table, admin));
    await expectGone(plain, tables[0]);
    expect((await room.read()).scores).toHaveLength(1);
    ok(await deleteTable(tables[1], admin));
    await expectGone(room);

    const other = await twoMatches();
    ok(await other.room.delete(admin));
    await expectGone(other.room, ...other.tables.map(({ id }) => tableAt(id)));
  });
});
