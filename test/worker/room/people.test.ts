import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../core/fair/record.ts";
import { call, ok, openTable, seatAt, upTo, verdict } from "../support/client.ts";
import { evict } from "../support/platform.ts";
import { moveOn, openRoom, win } from "../support/room.ts";

const NEW = "n".repeat(32);
const netsOf = async (room) => (await room.read()).scores.map(({ name, net }) => `${name} ${net}`).sort();
const rename = async (seat, name) => ok(await seat.act("PATCH", "/name", { name }));
const claim = (table, name, token = NEW) => call("POST", `${table.path}/claims`, { body: { name, token } });
const answer = (seat, granted, id = "c1") => seat.act("PATCH", "/claims", { claim: id, granted });
const recognise = async (table, ...tokens) => ok(await call("POST", `${table.path}/seats`, { body: { tokens } }));
const addOn = (table, { token }, name) => call("POST", `${table.path}/players`, { token, body: { name } });
const people = (room, { token }, body) => call(body ? "PATCH" : "GET", `/rooms/${room.id}/people`, { token, body });

describe("a name carries off nobody's results:", () => {
  test.for(["in this match", "in an earlier one"])("taking the name of someone who left %s, and back", async (when) => {
    const { room, table, seats } = await openRoom(3);
    await win(table, [1, 20, 300]);
    await seats[2].leave();
    const at = when === "in this match" ? table : await moveOn(table, seats[0]);
    await rename(at.seats[1], "Cy");
    await rename(at.seats[1], "Bo");
    await moveOn(at, seats[0]);
    expect(await netsOf(room)).toEqual(["Aki 1", "Bo 20", "Cy 300"]);
  });

  test("a second Bo who then calls himself Bo B", async () => {
    const { room, table, seats } = await openRoom(2);
    await win(table, [0, 20]);
    await table.seats.pop().leave();
    const second = await table.sit("Bo");
    await win(table, [0, 5]);
    await rename(second, "Bo B");
    await moveOn(table, seats[0]);
    expect(await netsOf(room)).toEqual(["Bo 20", "Bo B 5"]);
  });
});

describe("a seat that is asked for", () => {
  test("is handed over by the host alone, with its chips and its line, and leaves the old token", async () => {
    const { room, table, seats } = await openRoom(3);
    await win(table, [0, 20, 0]);
    for (const _ of upTo(2)) expect(ok(await claim(table, "BO")).table.claims).toMatchObject([{ name: "Bo" }]);
    expect([await table.get("/turn", NEW), await answer(seats[2], true)].map(verdict)).toEqual([
      "401 unauthorized",
      "403 forbidden",
    ]);
    ok(await answer(seats[0], true));
    await evict(table);
    expect((await recognise(table, seats[1].token, NEW)).seats).toMatchObject([{ token: NEW, playerId: "p2" }]);
    expect(verdict(await seats[1].bet({ stake: 1 }))).toBe("401 unauthorized");

    seats[1] = seatAt(table, { playerId: "p2", token: NEW });
    expect((await rename(seats[1], "Robert")).table.players[1].chips).toBe(1020);
    const next = await moveOn(table, seats[0]);
    await win(next, [0, 5, 0]);
    await moveOn(next, seats[0]);
    expect(await netsOf(room)).toEqual(["Robert 25"]);
    expect(await checkRecord(new Blob([(await table.get("/record")).text]))).toMatchObject({ ok: true });
  });

  test("brings back someone from an earlier match, though the room is locked", async () => {
    const { room, table, seats } = await openRoom(2);
    await win(table, [0, 20]);
    await seats[1].leave();
    await room.change(seats[0], { locked: true });
    const next = await moveOn(table, seats[0]);
    expect(await recognise(next)).toMatchObject({ seats: [], names: ["Bo"] });
    ok(await claim(next, "Bo"));
    ok(await answer(next.seats[0], true));
    next.seats.push(seatAt(next, { playerId: "p2", token: NEW }));
    await win(next, [0, 5]);
    const last = await moveOn(next, seats[0]);
    expect(await netsOf(room)).toEqual(["Bo 25"]);
    expect((await last.trySit("Bo 2", seats[1].token)).error.reason).toBe("roomLocked");
  });

  test("stays where it is if the host refuses, at a table with no room too", async () => {
    const table = await openTable({ game: "craps" }, 2);
    ok(await claim(table, "Bo"));
    ok(await answer(table.seats[0], false));
    expect((await answer(table.seats[0], true)).error.reason).toBe("noClaim");
    const { seats } = await recognise(table, table.seats[1].token, NEW);
    expect(seats.map(({ playerId }) => playerId)).toEqual(["p2", null]);
  });

  test("is never the owner's, a banned person's or a stranger's, at the table or away from it", async () => {
    const { room, table, seats } = await openRoom(3);
    expect((await claim(table, "Aki")).error.reason).toBe("ownersSeat");
    for (const seat of [seats[2], seats[0]]) await seat.leave();
    const next = await moveOn(table, seats[1]);
    ok(await claim(next, "Cy", "c".repeat(32)));
    ok(await people(room, seats[0], { name: "Cy", banned: true }));
    const refused = [await answer(next.seats[0], true)];
    for (const name of ["Aki", "Cy", "Zed"]) refused.push(await claim(next, name));
    expect(refused.map(({ error }) => error.reason)).toEqual(["noClaim", "ownersSeat", "banned", "noPerson"]);
  });

  test("is not handed to a token that has sat down as someone else meanwhile", async () => {
    const { table, seats } = await openRoom(2);
    ok(await claim(table, "Bo"));
    ok(await call("POST", `${table.path}/players`, { body: { name: "Dee", token: NEW } }), 201);
    expect((await answer(seats[0], true)).error.reason).toBe("noClaim");
    const known = await recognise(table, seats[1].token, NEW);
    expect(known.seats.map(({ playerId }) => playerId)).toEqual(["p2", "p3"]);
  });

  test("is asked for at most 64 times at a table", async () => {
    const table = await openTable({ game: "craps" }, 1);
    for (const each of upTo(64)) ok(await claim(table, "Aki", `${each}`.padEnd(32, "x")));
    expect(verdict(await claim(table, "Aki"))).toBe("409 table-full");
  });
});

describe("a ban", () => {
  test.for(["seated", "gone a match ago"])("covers a second player on the phone who is %s", async (where) => {
    const { room, table, seats } = await openRoom(3);
    const added = seatAt(table, ok(await addOn(table, seats[1], "Eve"), 201));
    if (where !== "seated") await added.leave();
    const at = where === "seated" ? table : await moveOn(table, seats[0]);
    const { players } = ok(await at.seats[0].act("DELETE", "/players/p2?ban=true")).table;
    expect(players.filter(({ status }) => status !== "left").map(({ name }) => name)).toEqual(["Aki", "Cy"]);
    const refused = [await at.trySit("Eve", added.token), await addOn(at, seats[1], "Zed")];
    const next = await moveOn(at, seats[0]);
    refused.push(await next.trySit("Eve", added.token));
    expect(refused.map(({ error }) => error.reason)).toEqual(Array(3).fill("banned"));
    ok(await people(room, seats[0], { name: "Bo", banned: false }));
    ok(await next.trySit("Eve", added.token), 201);
  });

  test("on a guest of the owner's phone reaches nobody else, and one by id spares a namesake", async () => {
    const { room, table, seats } = await openRoom(2);
    await seats[1].leave();
    for (const name of ["Eve", "Bo"]) ok(await addOn(table, seats[0], name), 201);
    const [latest] = ok(await people(room, seats[0])).people;
    const { people: after } = ok(await people(room, seats[0], { ...latest, banned: true }));
    expect(after.map(({ name, banned }) => `${name} ${banned}`)).toEqual(["Bo true", "Eve false", "Bo false"]);
  });
});

describe("a room's cookie", () => {
  const PATH = "/rooms/0123456789ab/cookie";

  test("adds tokens to those that it has, out of reach of scripts, caches, other paths and other sites", async () => {
    const old = "o".repeat(32);
    const reply = ok(await call("PATCH", PATH, { body: { tokens: [NEW] }, headers: { cookie: `seats=${old}!bad` } }));
    expect(reply.tokens).toEqual([old, NEW]);
    expect(reply.headers.get("set-cookie").split("; ").sort()).toEqual(
      ["HttpOnly", "Max-Age=34560000", `Path=/api${PATH}`, "SameSite=Strict", "Secure", `seats=${old}!${NEW}`].sort(),
    );
    expect(reply.headers.get("cache-control")).toBe("no-store");
    expect(reply.headers.has("access-control-allow-credentials")).toBe(false);
    // These two are all that another site can send without a preflight.
    expect([await call("GET", PATH), await call("POST", PATH)].map(verdict)).toEqual(Array(2).fill("404 not-found"));
  });

  test("stays within a cookie's size, authorises nothing, and can be deleted", async () => {
    const tokens = upTo(100).map((each) => `${each}`.padEnd(128, "x"));
    expect(ok(await call("PATCH", PATH, { body: { tokens } })).headers.get("set-cookie").length).toBeLessThan(4096);
    const { room, seats } = await openRoom(1);
    const headers = { cookie: `seats=${seats[0].token}` };
    expect(verdict(await call("DELETE", `/rooms/${room.id}`, { headers }))).toBe("401 unauthorized");
    expect(ok(await call("DELETE", PATH)).headers.get("set-cookie")).toMatch(/^seats=; Max-Age=0/);
  });
});
