import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { vi } from "vitest";

export const DAY = 86_400_000;

const stubOf = ({ id, objects = "TABLES" }) => env[objects].getByName(id);

export const pass = (ms) => vi.setSystemTime(Date.now() + ms);

/** Runs in the table's object, with its state and its instance. */
export const inside = (table, work) => runInDurableObject(stubOf(table), (instance, state) => work(state, instance));

export const evict = (table, options) => evictDurableObject(stubOf(table), options);

export const alarmOf = (table) => inside(table, ({ storage }) => storage.getAlarm());

/** Moves the clock to the table's alarm and rings it. */
export async function ringAlarm(table) {
  vi.setSystemTime(await alarmOf(table));
  await runDurableObjectAlarm(stubOf(table));
}

/** Every row that the table has stored, by SQL table. */
export function stored(table) {
  return inside(table, ({ storage: { sql } }) => {
    const names = sql.exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'").toArray();
    return Object.fromEntries(names.map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()]));
  });
}

export const run = (table, sql) => inside(table, ({ storage }) => void storage.sql.exec(sql));

/** Makes SQLite itself refuse every such write. Gives the function that mends it. */
export async function breakWrites(table, words = "disk I/O error", name = "log", write = "INSERT") {
  await run(table, `CREATE TRIGGER broken BEFORE ${write} ON ${name} BEGIN SELECT RAISE(ABORT, '${words}'); END`);
  return () => run(table, "DROP TRIGGER broken");
}

/** Plays on inside the object, which is far quicker than a request for each of thousands of entries. */
export function rollUntil(table, { token }, seq) {
  return inside(table, (_, instance) => {
    const { table: view } = JSON.parse(instance.read());
    for (let next = view.seq; next < seq; next++) instance.move(token, { type: "roll" });
  });
}

const logged = [];

export const keepLogs = () => vi.spyOn(console, "error").mockImplementation((line) => logged.push(line));

/** What the server has logged since this was last asked. A test that leaves any unread fails. */
export const takeLogs = () => logged.splice(0).map((line) => JSON.parse(line));
