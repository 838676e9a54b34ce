import { interleave, median, medianOf, ms, ratio, report, sample } from "./figures.ts";
import { WORKERS, withServers } from "./servers.ts";
import { CASINO, CRAPS, floorTable, Table, TWENTY_BETS } from "./tables.ts";

const RIVALS = [WORKERS.floor, WORKERS.floorWithFiles, WORKERS.dicehall];

export function latency() {
  return withServers(RIVALS, async (floorServer, filesServer, server) => {
    const [bare, withFiles] = [await floorTable(floorServer), await floorTable(filesServer)];
    const [craps, casino] = [await Table.open(server, CRAPS, 6, 6), await Table.open(server, CASINO, 8, 6)];
    // V8 takes some thousands of calls to finish compiling.
    for (const table of [bare, withFiles, craps]) await sample(2000, () => table.roll());
    const { floor, files, light, heavy } = await interleave(
      {
        floor: medianOf(50, bare.roll),
        files: medianOf(50, withFiles.roll),
        light: medianOf(50, () => craps.roll()),
        heavy: medianOf(15, () => casino.cover(TWENTY_BETS).then(() => casino.roll())),
      },
      40,
    );
    const against = (figures) => `${ms(median(figures))}, ${ratio(figures, floor).words}`;
    report("The floor's roll", ms(median(floor)));
    report("The floor's roll, behind static files", against(files));
    report("A roll, six players", against(light), "1.37 ×", ratio(light, floor).value <= 1.37);
    report("A roll, eight players with 20 bets each", against(heavy), "1.6 ×", ratio(heavy, floor).value <= 1.6);
    report("The two, against the floor behind files", `${ratio(light, files).words}; ${ratio(heavy, files).words}`);
  });
}

async function rollsASecond(open) {
  const tables = await sample(20, open);
  return async () => {
    const start = performance.now();
    await Promise.all(tables.map((table) => sample(15, () => table.roll())));
    return (tables.length * 15 * 1000) / (performance.now() - start);
  };
}

export function throughput() {
  return withServers(RIVALS, async (floorServer, filesServer, server) => {
    const { floor, files, ours } = await interleave(
      {
        floor: await rollsASecond(() => floorTable(floorServer)),
        files: await rollsASecond(() => floorTable(filesServer)),
        ours: await rollsASecond(() => Table.open(server, CRAPS, 6, 6)),
      },
      30,
    );
    const against = (figures) => `${median(figures).toFixed(0)}, ${ratio(figures, floor).words}`;
    report("The floor's rolls a second, 20 tables", median(floor).toFixed(0));
    report("The same, behind static files", against(files));
    report("Rolls a second, 20 tables", against(ours), "0.75 ×", ratio(ours, floor).value >= 0.75);
    report("The same, against the floor behind files", ratio(ours, files).words);
  });
}
