import { setImmediate as pause } from "node:timers/promises";
import { median, ms, quantile, report, sample } from "./figures.ts";
import { WORKERS, withServers } from "./servers.ts";
import { CASINO, CRAPS, Table, TWENTY_BETS } from "./tables.ts";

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
export function cpu() {
  return withServers([WORKERS.dicehall], async (server) => {
    const [craps, casino] = [await Table.open(server, CRAPS, 6, 6), await Table.open(server, CASINO, 8, 6)];
    await sample(1000, () => craps.roll());
    for (const [name, prepare] of Object.entries(actionsAt(server, craps, casino))) {
      const costs = await sample(150, async () => {
        const act = await prepare();
        const before = server.cpuMs();
        await act();
        await pause();
        return server.cpuMs() - before;
      });
      const warm = costs.slice(50);
      report(`CPU for ${name}`, spread(warm), "5 ms", median(warm) < 5);
    }
  });
}

function crowd(name, tableCount, sockets, rolls) {
  return withServers([WORKERS.dicehall], async (server) => {
    const idle = server.megabytes();
    const tables = await sample(tableCount, () => Table.open(server, CRAPS, 6, sockets));
    const { seq } = tables[0].view;
    const waits = await Promise.all(tables.map((table) => sample(rolls, () => table.roll())));
    for (const table of tables) table.checkHeardSince(seq);
    const memory = `${server.megabytes().toFixed(0)} MB, from ${idle.toFixed(0)} idle`;
    // Any error, gap or wrong order has thrown by now.
    report(name, `${tableCount * rolls} rolls: ${spread(waits.flat())}; ${memory}`, "nothing lost", true);
  });
}

export async function crowds() {
  await crowd("200 tables of six, all rolling at once", 200, 6, 30);
  await crowd("One table of six with 490 watchers", 1, 496, 300);
}
