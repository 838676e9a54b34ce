import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { median, ms, quantile, report, sample } from "./figures.ts";
import { WORKERS, withServers } from "./servers.ts";
import { CASINO, CRAPS, floorTable, Table, TWENTY_BETS } from "./tables.ts";

const spread = (values) => `median ${ms(median(values))}, p99 ${ms(quantile(values, 0.99))}`;

/** Each sets the scene, and gives the action to be measured. */
function actionsAt(server, craps, casino) {
  const withGuests = (count) => Table.open(server, CASINO, count);
  return {
    "opening a table": async () => () => withGuests(0),
    "sitting down": () => withGuests(0).then((table) => () => table.seat(1)),
    "a whole turn of craps": async () => () => craps.roll("/turn"),
    "20 bets at once": () => withGuests(1).then((table) => () => table.cover(TWENTY_BETS)),
    "a roll with 160 bets down": () => casino.cover(TWENTY_BETS).then(() => () => casino.roll()),
    "a rematch of eight": () => withGuests(8).then((table) => () => table.act("p1", "POST", "/rematch")),
  };
}

/** The whole workerd process's time, so Miniflare's routing, SQLite and the kernel are counted too. */
async function cpuFor(server, prepare) {
  const costs = await sample(150, async () => {
    const act = await prepare();
    await sleep(2);
    const before = server.cpuMs();
    await act();
    // The kernel brings a thread's time up to date when it stops running.
    await sleep(2);
    return server.cpuMs() - before;
  });
  return costs.slice(50);
}

export function cpu() {
  return withServers([WORKERS.floor, WORKERS.dicehall], async (floor, server) => {
    const [craps, casino] = [await Table.open(server, CRAPS, 6, 6), await Table.open(server, CASINO, 8, 6)];
    await sample(1000, () => craps.roll());
    const newObject = async () => () => floor.call("POST", `/api/${randomUUID()}`);
    report("The floor's CPU for a new object", spread(await cpuFor(floor, newObject)));
    for (const [name, prepare] of Object.entries(actionsAt(server, craps, casino))) {
      const costs = await cpuFor(server, prepare);
      report(`CPU for ${name}`, spread(costs), "5 ms", median(costs) < 5);
    }
  });
}

async function rollAtOnce(server, tables, rolls) {
  const waits = await Promise.all(tables.map((table) => sample(rolls, () => table.roll())));
  return `${spread(waits.flat())}, ${server.megabytes().toFixed(0)} MB`;
}

async function crowd(name, count, sockets, rolls) {
  await withServers([WORKERS.floor], async (server) => {
    const tables = await sample(count, () => floorTable(server, sockets));
    report(`The floor with ${name}`, await rollAtOnce(server, tables, rolls));
  });
  await withServers([WORKERS.dicehall], async (server) => {
    const tables = await sample(count, () => Table.open(server, CRAPS, 6, sockets));
    const { seq } = tables[0].view;
    const figure = await rollAtOnce(server, tables, rolls);
    for (const table of tables) table.checkHeardSince(seq);
    // Any error, gap or wrong order has thrown by now.
    report(`${count * rolls} rolls at ${name}`, figure, "nothing lost", true);
  });
}

export async function crowds() {
  await crowd("200 tables of six at once", 200, 6, 30);
  await crowd("one table of six and 490 watchers", 1, 496, 300);
}
