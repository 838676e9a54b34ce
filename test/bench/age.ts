import { setTimeout as sleep } from "node:timers/promises";
import { interleave, median, medianOf, ms, ratio, report, sample } from "./figures.ts";
import { WORKERS, withServers } from "./servers.ts";
import { CASINO, CRAPS, Table } from "./tables.ts";

async function tableOfSix(server, seq) {
  const table = await Table.open(server, CRAPS, 1);
  await table.age(seq);
  await table.seat(5);
  await table.connect(6);
  return table;
}

/** The bytes of JSON that a page fetches before it opens its socket, less the bets and the entries that made them. */
async function joiningBytes({ server, path }) {
  const { table } = JSON.parse(await server.call("GET", `${path}?at=last-throw`));
  const log = JSON.parse(await server.call("GET", `${path}/log?after=${table.seq}`));
  const entries = log.entries.filter(({ action }) => action.type !== "bet");
  const withoutBets = (key, value) => (key === "bets" ? {} : value);
  return Buffer.byteLength(JSON.stringify({ table }, withoutBets) + JSON.stringify({ ...log, entries }));
}

async function reportJoining(name, table, play) {
  const sizes = await sample(300, () => play().then(() => joiningBytes(table)));
  const most = Math.max(...sizes);
  report(`Joining ${name}`, `median ${median(sizes)} bytes, most ${most}`, "4,000", most < 4000);
}

export function age() {
  return withServers([WORKERS.dicehall], async (server) => {
    const [old, fresh] = [await tableOfSix(server, 20_000), await tableOfSix(server, 2)];
    const wake = (table) => server.evict(table.view.id).then(() => table.roll());
    const compare = async (name, most, count, measure) => {
      const contenders = { old: medianOf(count, () => measure(old)), fresh: medianOf(count, () => measure(fresh)) };
      const figures = await interleave(contenders, 40);
      const { value, words } = ratio(figures.old, figures.fresh);
      const both = `${ms(median(figures.old))} against ${ms(median(figures.fresh))}`;
      report(`${name} at entry 20,000, against a fresh table`, `${both}, ${words}`, `${most} ×`, value <= most);
    };
    await compare("A roll", 1.1, 20, (table) => table.roll());
    await compare("Waking to roll", 2, 5, wake);
    await reportJoining("craps at entry 20,000", old, () => old.roll());
  });
}

export function joining() {
  return withServers([WORKERS.dicehall], async (server) => {
    const craps = await Table.open(server, CRAPS, 6);
    await reportJoining("craps", craps, () => craps.roll());

    const bowl = await Table.open(server, { ...CASINO, game: "chinchirorin" }, 6);
    await reportJoining("chinchirorin", bowl, async () => {
      if (bowl.view.turn.stage === "betting") await bowl.cover({ stake: 10 });
      await bowl.roll("/turn");
    });

    const casino = await Table.open(server, CASINO, 6);
    await reportJoining("casino craps", casino, () => casino.cover({ field: 10 }).then(() => casino.roll()));
  });
}

export function record() {
  return withServers([WORKERS.metered], async (server) => {
    const table = await Table.open(server, CRAPS, 1);
    await table.age(100_000);
    const rowsRead = async () => JSON.parse(await server.call("GET", `/pass/${table.view.id}/0`)).rowsRead;
    const readBefore = await rowsRead();
    const [before, start] = [server.megabytes(), performance.now()];
    const response = await server.send("GET", `${table.path}/record`);
    const firstByte = performance.now() - start;
    // A server that does not wait for its reader would have the whole record in memory by now.
    await sleep(3000);
    const ahead = (await rowsRead()) - readBefore;

    const resumed = performance.now();
    let [bytes, lines, peak] = [0, 0, before];
    for await (const chunk of response) {
      bytes += chunk.length;
      lines += chunk.toString("latin1").split("\n").length - 1;
      peak = Math.max(peak, server.megabytes());
    }
    if (lines !== 100_002) throw new Error(`The record has ${lines} lines`);
    const size = bytes / 1e6;
    const sent = `${size.toFixed(0)} MB in ${ms(performance.now() - resumed)}, first byte after ${ms(firstByte)}`;
    const memory = `${ahead} entries read ahead of a stalled reader; memory +${(peak - before).toFixed(0)} MB`;
    report("The record of 100,000 entries", `${sent}; ${memory}`, "streamed", ahead < 50_000);
  });
}
