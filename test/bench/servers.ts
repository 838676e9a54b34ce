import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { builtWorker } from "../../bin/server.ts";

const built = builtWorker({ RATE_LIMITS: "off" });
const modules = (...paths) => paths.map((path) => ({ type: "ESModule", path }));

const floor = {
  name: "floor",
  rootPath: built.rootPath,
  compatibilityDate: built.compatibilityDate,
  modules: modules("test/bench/floor.js"),
  durableObjects: { FLOORS: { className: "Floor", useSQLite: true } },
};

export const WORKERS = {
  dicehall: built,
  metered: { ...built, modules: [...modules("test/bench/meter.js"), ...built.modules] },
  floor,
  // Any Worker that has static files is reached through the platform's router. This shows what that costs.
  floorWithFiles: { ...floor, assets: built.assets },
};

/** Starts each Worker in a workerd process of its own, with its tables on disk, for as long as `work` takes. */
export async function withServers(workers, work) {
  const servers = [];
  try {
    for (const worker of workers) servers.push(await start(worker));
    return await work(...servers);
  } finally {
    for (const server of servers) await server.stop();
  }
}

const proc = (path) => readFileSync(`/proc/${path}`, "utf8");
const children = () => proc(`self/task/${process.pid}/children`).trim().split(" ");

async function start(worker) {
  const data = mkdtempSync(join(tmpdir(), "dicehall-bench-"));
  const others = children();
  const options = { host: "127.0.0.1", port: 0, resourcePersistencePath: data, cf: false };
  const inspection = worker.unsafeInspectorProxy && { inspectorPort: 0 };
  const miniflare = new Miniflare({ ...convertV4MiniflareOptions({ workers: [worker] }), ...options, ...inspection });
  const { port } = await miniflare.ready;
  const pid = children().find((child) => !others.includes(child));
  // An idle connection is dropped here before workerd drops it, or a request could be sent on one that is closing.
  const agent = new Agent({ keepAlive: true, timeout: 2000 });

  // node:http costs the client far less than fetch, and so hides less of the server.
  const send = (method, path, body, token) =>
    new Promise((resolve, reject) => {
      const headers = token ? { authorization: `Bearer ${token}` } : {};
      const sent = request({ host: "127.0.0.1", port, agent, method, path, headers }, resolve);
      sent.on("error", reject).end(body && JSON.stringify(body));
    });

  return {
    send,
    socketUrl: (path) => `ws://127.0.0.1:${port}${path}`,
    inspectorUrl: async () => new URL(worker.name, await miniflare.getInspectorURL()),
    async call(method, path, body, token) {
      const response = await send(method, path, body, token);
      const reply = await text(response);
      if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${reply}`);
      return reply;
    },
    evict: (name) => miniflare.unsafeEvictDurableObject(worker.name, "TableObject", { name, webSockets: "hibernate" }),
    cpuMs() {
      const threads = readdirSync(`/proc/${pid}/task`);
      return threads.reduce((sum, id) => sum + Number.parseInt(proc(`${pid}/task/${id}/schedstat`), 10) / 1e6, 0);
    },
    megabytes: () => Number(/VmRSS:\s+(\d+)/.exec(proc(`${pid}/status`))[1]) * 0.001024,
    async stop() {
      agent.destroy();
      await miniflare.dispose();
      rmSync(data, { recursive: true });
    },
  };
}
