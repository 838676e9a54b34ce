import { describe, expect, test, vi } from "vitest";
import { checkRecord } from "../../core/fair/record.ts";
import { call, eventsIn, ok, seatAt, tableAt, throwerAt, upTo } from "./support/client.ts";
import { evict, inside } from "./support/platform.ts";
import { moveOn, win } from "./support/room.ts";

const files = import.meta.glob("../fixtures/format-*/**", { query: "?raw", import: "default", eager: true });

/** Puts a fixture's rows into its table's object, and the clock back to its last entry. */
async function restore(name) {
  const [sql, record, json] = ["sql", "record.json", "json"].map((end) => files[`../fixtures/${name}.${end}`]);
  const { tokens, shown } = JSON.parse(json);
  const table = tableAt(shown.id);
  table.seats.push(...Object.entries(tokens).map(([playerId, token]) => seatAt(table, { playerId, token })));
  vi.setSystemTime(JSON.parse(record).entries.at(-1).time);
  await store(table, sql);
  return { table, record, shown };
}

async function store(object, sql) {
  await inside(object, async ({ storage }) => {
    // An alarm set for a time that is really past would ring again and again.
    vi.spyOn(Object.getPrototypeOf(storage), "setAlarm").mockResolvedValue();
    await storage.deleteAll();
    storage.sql.exec(sql);
  });
  await evict(object);
}

const audited = (record) => checkRecord(new Blob([record]));

async function throwOnce(table, view) {
  const present = table.seats.filter(({ id }) => view.players.find((player) => player.id === id).status === "seated");
  const least = view.rules.set === "street" ? view.rules.ante : (view.rules.max ?? 1);
  for (const seat of view.turn.stage === "betting" ? present : []) {
    if (seat.id !== view.turn.banker) view = ok(await seat.bet({ stake: least })).table;
  }
  const faces = view.game === "chinchirorin" ? [2, 2, 3 + (view.throws % 3)] : [2, 1 + (view.throws % 6)];
  // The casino's shooter must leave the others time to bet.
  if (view.game === "casino-craps") for (const seat of present) ok(await seat.act("PATCH", "/bets", { ready: true }));
  // With real dice the host throws for someone who has left.
  const thrower = present.find((seat) => seat === throwerAt(table, view)) ?? present.find(({ id }) => id === view.host);
  return ok(await thrower.roll(view.dice === "entered" ? faces : undefined)).table;
}

const NAMES = Object.keys(files).flatMap((path) => /(format-\d+\/[^/]+)\.sql$/.exec(path)?.[1] ?? []);

describe.for(NAMES)("the table %s", (name) => {
  test("opens as it was left, and gives the same record", async () => {
    const { table, record, shown } = await restore(name);
    expect(await table.read()).toMatchObject({ ...shown, protocol: shown.edition ?? 1 });
    expect(JSON.parse((await table.get("/record")).text)).toEqual(JSON.parse(record));
  });

  test("has a record that passes the audit", async () => {
    const { record, shown } = await restore(name);
    expect(await audited(record)).toMatchObject({ table: { seq: shown.seq, players: shown.players } });
  });

  test("plays on with the old tokens, and its longer record passes too", async () => {
    const { table, shown } = await restore(name);
    if (shown.room && shown.rematch) return expect((await table.seats[0].roll()).error.code).toBe("table-closed");
    let view = shown;
    for (const _ of upTo(20)) view = await throwOnce(table, view);
    // A computer's throws follow a person's, in the same entry.
    const throws = shown.players.some(({ computer }) => computer)
      ? Math.max(view.throws, shown.throws + 20)
      : shown.throws + 20;
    expect(await audited((await table.get("/record")).text)).toMatchObject({ table: { throws } });
  });
});

test("the second chain of a format 1 table is the one that it sealed", async () => {
  const { table, shown } = await restore("format-1/craps");
  let view = shown;
  for (const _ of upTo(256)) view = await throwOnce(table, view);
  expect(eventsIn(await table.entries(), "sealed")).toHaveLength(3);
  expect(await audited((await table.get("/record")).text)).toMatchObject({ table: { seq: view.seq } });
});

test("a throw entered at a format 1 table can still be undone", async () => {
  const { table, shown } = await restore("format-1/entered-dice");
  const before = await table.read(`?at=${shown.seq - 1}`);
  expect(shown.players).not.toMatchObject(before.players.map(({ chips }) => ({ chips })));
  expect(ok(await table.seats[0].post("/undo")).table.players).toEqual(before.players);
});

const ROOMS = [
  ["format-2", "friday"],
  ["format-3", "sunday"],
  ["format-4", "monday"],
];

async function restoreRoom([format, name]) {
  const { tokens, shown } = JSON.parse(files[`../fixtures/${format}/rooms/${name}.json`]);
  await restore(`${format}/${name}`);
  const { table } = await restore(`${format}/${name}-rematch`);
  await store({ id: shown.id, objects: "ROOMS" }, files[`../fixtures/${format}/rooms/${name}.sql`]);
  return { tokens, shown, table, path: `/rooms/${shown.id}` };
}

test.for(ROOMS)(
  "in a room of %s each member goes on with their own line, whatever they are then called",
  async (room) => {
    const { shown, table, path } = await restoreRoom(room);
    const next = await moveOn(table, table.seats[0], { game: "chinchirorin", dice: "entered", length: null });
    const [first, second] = (await next.read()).players.map(({ name }) => name);
    const absent = shown.scores.find(({ name }) => name !== first && name !== second);
    ok(await next.seats[1].act("PATCH", "/name", { name: absent.name }));
    ok(await next.seats[1].act("PATCH", "/name", { name: "Zed" }));
    await win(next, [1, 5]);
    await moveOn(next, next.seats[0]);

    const gains = { [first]: { net: 1, won: 0 }, [second]: { net: 5, won: 1, name: "Zed" } };
    const expected = shown.scores.map(({ name, played, won, net }) => {
      const gain = gains[name];
      return gain ? [gain.name ?? name, played + 1, won + gain.won, net + gain.net] : [name, played, won, net];
    });
    const { scores } = ok(await call("GET", path)).room;
    expect(scores.map(({ name, played, won, net }) => [name, played, won, net]).sort()).toEqual(expected.sort());
  },
);

test.for(ROOMS)("a room of %s keeps its score, its owner, its lock and its ban", async (room) => {
  const { tokens, shown, table, path } = await restoreRoom(room);
  expect(ok(await call("GET", path)).room).toMatchObject(shown);

  const sit = (token) => call("POST", `/tables/${table.id}/players`, { body: { name: "Zed", token } });
  expect((await sit()).error.reason).toBe("roomLocked");
  expect((await call("PATCH", path, { token: tokens.member, body: { locked: false } })).status).toBe(403);
  ok(await call("PATCH", path, { token: tokens.owner, body: { locked: false } }));
  expect((await sit(tokens.banned)).error.reason).toBe("banned");

  const { people } = ok(await call("GET", `${path}/people`, { token: tokens.owner }));
  const body = { ...people.find(({ banned }) => banned), banned: false };
  ok(await call("PATCH", `${path}/people`, { token: tokens.owner, body }));
  ok(await sit(tokens.banned), 201);
});

test("a room's cookie from release 1.3.0 gives back its owner's token", async () => {
  const { tokens, cookie, shown } = JSON.parse(files["../fixtures/format-4/rooms/monday.json"]);
  const reply = await call("PATCH", `/rooms/${shown.id}/cookie`, { body: { tokens: [] }, headers: { cookie } });
  expect(ok(reply).tokens).toEqual([tokens.owner]);
});
