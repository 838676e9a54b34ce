import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { report, sample } from "./figures.ts";
import { WORKERS, withServers } from "./servers.ts";
import { CRAPS, Table } from "./tables.ts";

/** For each line of the bundle, the package, folder or file that it came from. The bundler's comments say. */
function sourcesByLine() {
  let source = null;
  const lines = readFileSync("dist/worker/index.js", "utf8").split("\n");
  return lines.map((line) => {
    source = /^\/\/ (?:node_modules\/((?:@[\w-]+\/)?[\w-]+)|(core\/\w+|worker\/\S+))/.exec(line) ?? source;
    return source?.[1] ?? source?.[2];
  });
}

/** V8's samples of the Worker and its objects while `work` runs. */
async function profileOf(server, work) {
  const socket = new WebSocket(await server.inspectorUrl(), { headers: { origin: "http://localhost" } });
  await once(socket, "open");
  async function ask(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    for await (const [{ data }] of on(socket, "message")) if (JSON.parse(data).id) return JSON.parse(data).result;
  }
  await ask("Profiler.enable");
  await ask("Profiler.setSamplingInterval", { interval: 200 });
  await ask("Profiler.start");
  await work();
  const { profile } = await ask("Profiler.stop");
  socket.close();
  return profile;
}

function shares({ nodes }) {
  const sources = sourcesByLine();
  const busy = nodes.filter(({ callFrame }) => callFrame.functionName !== "(idle)");
  const hitsOf = (some) => some.reduce((sum, { hitCount = 0 }) => sum + hitCount, 0);
  const groups = Map.groupBy(busy, ({ callFrame }) => sources[callFrame.lineNumber] ?? "the runtime");
  const ranked = [...groups].map(([name, group]) => [name, hitsOf(group) / hitsOf(busy)]).sort((a, b) => b[1] - a[1]);
  return ranked.filter(([, share]) => share >= 0.02).map(([name, share]) => `${name} ${(100 * share).toFixed(0)}%`);
}

export function profile() {
  return withServers([{ ...WORKERS.dicehall, unsafeInspectorProxy: true }], async (server) => {
    const table = await Table.open(server, CRAPS, 6, 6);
    const works = {
      "a roll": () => sample(3000, () => table.roll()),
      "opening a table": () => sample(200, () => Table.open(server, CRAPS, 0)),
    };
    for (const [name, work] of Object.entries(works)) {
      await work();
      report(`Profile of ${name}`, shares(await profileOf(server, work)).join(", "));
    }
  });
}
