import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { call, ok, openTable, replyOf, request, seatAt, tableAt, tableUnderWay, verdict } from "./support/client.ts";
import {
  alarmOf,
  breakWrites,
  DAY,
  evict,
  inside,
  pass,
  ringAlarm,
  run,
  stored,
  takeLogs,
} from "./support/platform.ts";
import { connect, greet, upgrade } from "./support/socket.ts";

const craps = (players = 1) => openTable({ game: "craps" }, players);

test("a mistyped link is not found by any route, and stores nothing", async () => {
  const table = tableAt("0123456789ab");
  const seat = seatAt(table, { playerId: "p1", token: "x".repeat(32) });
  const replies = await Promise.all([
    ...["", "/turn", "/log", "/record"].map((route) => table.get(route)),
    ...["/roll", "/turn", "/undo", "/rebuy", "/podium", "/rematch"].map((route) => seat.post(route)),
    ...[seat.bet({}), seat.leave(), table.trySit("Jo"), upgrade(table).then(replyOf), tableAt("short").get()],
  ]);
  expect([...new Set(replies.map(verdict))]).toEqual(["404 not-found"]);
  expect((await request(`/t/${table.id}`)).status).toBe(404);
  expect([await stored(table), await alarmOf(table)]).toEqual([{}, null]);
});

test("the health check reaches storage and writes nothing, and fails when storage does", async () => {
  const probe = { id: "health" };
  expect(await call("GET", "/health")).toMatchObject({ status: 200, ok: true });
  expect([await stored(probe), await alarmOf(probe)]).toEqual([{}, null]);
  await inside(probe, ({ storage }) => {
    vi.spyOn(Object.getPrototypeOf(storage.sql), "exec").mockImplementationOnce(() => {
      throw new Error("disk I/O error: SQLITE_IOERR");
    });
  });
  expect(verdict(await call("GET", "/health"))).toBe("503 unavailable");
  expect(takeLogs()).toHaveLength(1);
});

describe("an idle table", () => {
  test("is deleted 90 days after its last action, and its link then says why it may be gone", async () => {
    const table = await craps();
    const listener = await connect(table);
    pass(10 * DAY);
    await table.seats[0].roll();
    const due = Date.now() + 90 * DAY;
    await ringAlarm(table);
    expect(verdict(await table.get())).toBe("200");
    expect(await alarmOf(table)).toBe(due);

    await ringAlarm(table);
    expect([await stored(table), await alarmOf(table)]).toEqual([{}, null]);
    expect(await listener.closed).toBe(4404);
    expect((await table.get()).error.message).toMatch(/deleted.*after 90 idle days.*link is incomplete/);
    expect(verdict(await table.seats[0].roll())).toBe("404 not-found");
  });

  test("is gone on time even if its alarm never comes", async () => {
    const table = await craps();
    await evict(table);
    pass(90 * DAY - 1);
    expect(verdict(await table.get())).toBe("200");
    pass(1);
    expect(verdict(await table.get())).toBe("404 not-found");
    expect([await stored(table), await alarmOf(table)]).toEqual([{}, null]);
  });
});

describe("when a write fails", () => {
  test.for([
    ["disk I/O error", "cannot be reached or saved"],
    ["Exceeded allowed rows written in Durable Objects free tier.", "free quota"],
  ])("with %j, the player is told, and nothing is kept or sent", async ([words, told]) => {
    const table = await craps();
    const [listener, before] = [await connect(table, 2), await table.read()];
    const mend = await breakWrites(table, words);
    const reply = await table.seats[0].roll();
    expect(verdict(reply)).toBe("503 unavailable");
    expect(reply.error.message).toContain(told);
    expect(takeLogs()).toMatchObject([{ table: table.id, message: expect.stringContaining(words) }]);
    expect(await table.read()).toEqual(before);

    await mend();
    const { entry } = ok(await table.seats[0].post("/roll", { throws: 0 }));
    await listener.reaches(3);
    expect(listener.entries).toEqual([entry]);
  });

  test("halfway through seating someone, the entry goes with the seat", async () => {
    const table = await craps();
    const token = "x".repeat(32);
    const mend = await breakWrites(table, "disk I/O error", "seats");
    expect(verdict(await table.trySit("Jo", token))).toBe("503 unavailable");
    expect(JSON.stringify(takeLogs())).not.toContain(token);
    expect((await stored(table)).log).toHaveLength(2);
    await mend();
    expect(await table.trySit("Jo", token)).toMatchObject({ status: 201, playerId: "p2" });
  });

  test("in an alarm, it is logged and thrown, so that the platform rings again", async () => {
    const table = await tableUnderWay("craps", 2);
    const { seq, turn } = await table.read();
    const mend = await breakWrites(table);
    pass(turn.deadline - Date.now());
    await expect(inside(table, (_, instance) => instance.alarm())).rejects.toThrow();
    expect(takeLogs()).toMatchObject([{ event: "failure", table: table.id }]);
    await mend();
    await runDurableObjectAlarm(env.TABLES.getByName(table.id));
    expect((await stored(table)).log).toHaveLength(seq + 1);
  });
});

test("a record that cannot be read to its end is broken off, and the error is logged", async () => {
  const table = await craps();
  await run(table, "ALTER TABLE log RENAME TO lost");
  // Read inside the object, since workerd prints a page of its own for each hop that a broken stream crosses.
  const download = inside(table, (_, instance) => instance.fetch(new Request("https://table/record")).text());
  await expect(download).rejects.toThrow("cannot be reached");
  expect(takeLogs()).toMatchObject([{ table: table.id, message: expect.stringContaining("no such table") }]);
});

describe("a table stored by a later version", () => {
  async function unreadable(table) {
    await run(table, "UPDATE meta SET format = 5");
    await evict(table);
    return { event: "failure", table: table.id, message: expect.stringContaining("format 5") };
  }

  test("is an internal error, with the stack in the log and not in the reply", async () => {
    const table = await craps();
    const logged = await unreadable(table);
    const reply = await table.seats[0].roll();
    expect(verdict(reply)).toBe("500 internal");
    expect(reply.text).not.toMatch(/format|\.ts/);
    expect(takeLogs()).toEqual([{ ...logged, stack: expect.stringContaining("store.ts") }]);
  });

  test("is logged with its id by the socket's handlers too", async () => {
    const table = await craps();
    const listener = await greet(table);
    const logged = await unreadable(table);
    listener.send({ type: "hello", tokens: [] });
    await listener.close();
    expect(takeLogs()).toMatchObject([logged, logged]);
  });

  test("still has its page served, which is what explains the fault", async () => {
    const table = await craps();
    const logged = await unreadable(table);
    expect((await request(`/t/${table.id}`)).status).toBe(200);
    expect(takeLogs()).toMatchObject([logged]);
  });
});

describe("when the platform loses a call to a table", () => {
  /** The next stub fails as a real one does, with these marks on its error. */
  function failOnce(marks) {
    const fail = () => Promise.reject(Object.assign(new Error("Network connection lost."), marks));
    vi.spyOn(env.TABLES, "getByName").mockReturnValueOnce({ create: fail, read: fail, sit: fail, move: fail });
  }

  test.for([
    ["opening", () => call("POST", "/tables", { body: { game: "craps" } }), "201"],
    ["reading", (table) => table.get(), "200"],
    ["sitting down", (table) => table.trySit("Jo"), "201"],
  ])("%s is tried again", async ([, act, expected]) => {
    const table = await craps();
    failOnce({ retryable: true });
    expect(verdict(await act(table))).toBe(expected);
  });

  test.for([
    ["a throw", (table) => table.seats[0].roll(), { retryable: true }],
    ["a read of an overloaded table", (table) => table.get(), { retryable: true, overloaded: true }],
  ])("%s is not", async ([, act, marks]) => {
    const table = await craps();
    failOnce(marks);
    expect(verdict(await act(table))).toBe("503 unavailable");
    expect(takeLogs()).toMatchObject([{ table: table.id, message: "Network connection lost." }]);
  });
});
