import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { call, ok, seatAt, upTo, verdict } from "../support/client.ts";
import { evict, ringAlarm, run, stored } from "../support/platform.ts";
import { moveOn, openRoom, win } from "../support/room.ts";
import { connect } from "../support/socket.ts";

const scoresOf = async (room) =>
  (await room.read()).scores.map(({ name, played, won, net }) => [name, played, won, net]);
const strike = (room, { token }, { id }) => call("DELETE", `/rooms/${room.id}/matches/${id}`, { token });
const people = (room, { token }, body) => call(body ? "PATCH" : "GET", `/rooms/${room.id}/people`, { token, body });

describe("the score", () => {
  test("has a match as soon as it has a podium, keeps it while play goes on, and counts it once", async () => {
    const { room, table, seats } = await openRoom(2);
    await win(table, [10, 0]);
    expect(await scoresOf(room)).toEqual([]);
    ok(await seats[0].post("/podium"));
    expect(await scoresOf(room)).toEqual([["Aki", 1, 1, 10]]);
    await win(table, [5, 0]);
    expect(await scoresOf(room)).toEqual([["Aki", 1, 1, 15]]);
    await moveOn(table, seats[0]);
    expect(await scoresOf(room)).toEqual([["Aki", 1, 1, 15]]);
  });

  test("has no match in which nothing was settled, though dice were thrown", async () => {
    const { room, table, seats } = await openRoom(2, { game: "craps" });
    ok(await seats[0].roll([2, 2]));
    ok(await seats[0].post("/podium"));
    expect(verdict(await seats[1].post("/rematch", { clock: 5 }))).toBe("403 forbidden");
    await moveOn(table, seats[0]);
    expect(await room.read()).toMatchObject({ matches: [], scores: [] });
  });

  test("follows a change of name at once, and a token that comes back under another", async () => {
    const { room, table, seats } = await openRoom(2);
    await win(table, [10, 20]);
    await seats[0].leave();
    const next = await moveOn(table, seats[1]);
    ok(await next.seats[0].act("PATCH", "/name", { name: "Robert" }));
    await next.sit("Sly Crane", seats[0].token);
    const renamed = [
      ["Robert", 1, 1, 20],
      ["Sly Crane", 1, 0, 10],
    ];
    expect(await scoresOf(room)).toEqual(renamed);
    await moveOn(next, seats[0]);
    expect(await scoresOf(room)).toEqual(renamed);
    expect((await room.read()).matches[0].standings[0].name).toBe("Robert");
  });

  test("gives no win for a match that is abandoned, and keeps its chips", async () => {
    const { room, table, seats } = await openRoom(2, { length: 4 });
    await win(table, [10, 0]);
    const next = await moveOn(table, seats[0]);
    expect(await scoresOf(room)).toEqual([["Aki", 0, 0, 10]]);
    for (const _ of upTo(2)) await win(next, [0, 1]);
    await moveOn(next, seats[0]);
    expect(await scoresOf(room)).toEqual([
      ["Bo", 1, 1, 2],
      ["Aki", 0, 0, 10],
    ]);
    ok(await strike(room, seats[0], table));
    expect(await scoresOf(room)).toEqual([["Bo", 1, 1, 2]]);
  });

  test("says that the match in play is struck out, until the rematch", async () => {
    const { room, table, seats } = await openRoom(1);
    await win(table, [10]);
    ok(await seats[0].post("/podium"));
    expect([(await room.read()).struck, ok(await strike(room, seats[0], table)).room.struck]).toEqual([false, true]);
    await moveOn(table, seats[0]);
    expect((await room.read()).struck).toBe(false);
  });

  test("loses a match that the owner strikes out, ended or in play", async () => {
    const { room, table, seats } = await openRoom(2);
    await win(table, [10, 20]);
    const second = await moveOn(table, seats[0]);
    await win(second, [7, 0]);
    const third = await moveOn(second, seats[0]);
    await win(third, [0, 900]);
    ok(await third.seats[0].post("/podium"));
    expect([await strike(room, seats[1], table), await strike(room, {}, table)].map(verdict)).toEqual([
      "403 forbidden",
      "401 unauthorized",
    ]);
    for (const match of [table, third]) ok(await strike(room, seats[0], match));
    expect(verdict(await strike(room, seats[0], table))).toBe("404 not-found");
    await moveOn(third, seats[0]);
    expect(await scoresOf(room)).toEqual([["Aki", 1, 1, 7]]);
    expect((await room.read()).matches.map((match) => match.table)).toEqual([second.id]);
  });
});

describe("the owner", () => {
  test("bans someone who left a match ago, and lifts the ban", async () => {
    const { room, table, seats } = await openRoom(3);
    await seats[2].leave();
    const next = await moveOn(table, seats[0]);
    expect(verdict(await people(room, seats[1]))).toBe("403 forbidden");
    expect(verdict(await people(room, seats[0], { name: "Aki", banned: true }))).toBe("404 not-found");
    expect(ok(await people(room, seats[0], { name: "CY", banned: true })).people).toMatchObject([
      { name: "Bo", banned: false },
      { name: "Cy", banned: true },
    ]);
    await evict(next);
    expect((await next.trySit("Cy", seats[2].token)).error.reason).toBe("banned");
    const last = await moveOn(next, seats[0]);
    expect((await last.trySit("Cy", seats[2].token)).error.reason).toBe("banned");
    ok(await people(room, seats[0], { name: "Cy", banned: false }));
    ok(await last.trySit("Cy", seats[2].token), 201);
  });

  test("bans a seated player by name, who has their chips again once it is lifted", async () => {
    const { room, table, seats } = await openRoom(2);
    await win(table, [0, 20]);
    ok(await people(room, seats[0], { name: "Bo", banned: true }));
    expect((await table.read()).players[1]).toMatchObject({ status: "left", banned: true });
    ok(await people(room, seats[0], { name: "Bo", banned: false }));
    expect(ok(await table.trySit("Bo", seats[1].token)).table.players[1]).toMatchObject({ chips: 1020 });
    ok(await seatAt(await moveOn(table, seats[0]), seats[1]).bet({ stake: 1 }));
  });

  test("alone can seat a newcomer in a locked room", async () => {
    const { room, table, seats } = await openRoom(2);
    await room.change(seats[0], { locked: true });
    const add = ({ token }) => call("POST", `${table.path}/players`, { token, body: { name: "Cy" } });
    expect([await add(seats[1]), await add(seats[0])].map(verdict)).toEqual(["403 forbidden", "201"]);
  });
});

test("a room of 1,200 tables is gone at once, and no event deletes more than the platform allows", async () => {
  const { room, table, seats } = await openRoom(1);
  const earlier = upTo(1200).map((number) => ({ id: `old-${number}`, expiry: Date.now() + 1e9 }));
  await run(room, `UPDATE room SET ledger = json_set(ledger, '$.earlier', json('${JSON.stringify(earlier)}'))`);
  // Making 1,200 real objects only to delete them would take most of a minute.
  const real = env.TABLES.getByName.bind(env.TABLES);
  const deleted = [];
  const old = (id) => ({ delete: async () => void deleted.push(id) });
  vi.spyOn(env.TABLES, "getByName").mockImplementation((id) => (id.startsWith("old-") ? old(id) : real(id)));

  ok(await room.delete(seats[0]));
  expect([await room.get(), await table.get()].map(verdict)).toEqual(["404 not-found", "404 not-found"]);
  const counts = [deleted.length];
  for (const _ of upTo(2)) counts.push(await ringAlarm(room).then(() => deleted.length));
  expect(counts).toEqual([500, 1000, 1200]);
  expect(await stored(room)).toEqual({});
});

test("a move is played once for its serial, even after the table has slept", async () => {
  const { table, seats } = await openRoom(1, { game: "casino-craps" });
  const bet = (field, count) => seats[0].act("PATCH", `/bets?serial=my-client.${count}`, { bets: { field } });
  ok(await bet(500, 1));
  ok(await bet(0, 2));
  await evict(table);
  expect(ok(await bet(500, 1))).toMatchObject({ entry: null, table: { players: [{ chips: 1000 }] } });
  expect(verdict(await bet(5, "x"))).toBe("400 invalid");
});

test("a hello with nine tokens is heard", async () => {
  const { table, seats } = await openRoom(1);
  const listener = await connect(table);
  await listener.hello(...upTo(8).map((each) => ({ token: `${each}`.repeat(32) })), seats[0]);
  expect(listener.presence.players).toEqual(["p1"]);
});

test("a table of a later edition is not opened, as a newer Worker might ask in the moment of a deploy", async () => {
  const settings = { game: "craps", dice: "fair", rules: {}, chips: 1000, clock: 0, edition: 99 };
  const id = "000000000099";
  expect(await env.TABLES.getByName(id).create({ id, settings, guests: [] })).toMatchObject({ code: "unavailable" });
  expect(await stored({ id })).toEqual({});
});
