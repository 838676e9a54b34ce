import { setTimeout as sleep } from "node:timers/promises";
import { median, ms, report, sample } from "./figures.ts";
import { WORKERS, withServers } from "./servers.ts";

const STARTS = 9;

const REQUESTS = {
  "opening a table": ["POST", "/api/tables", { game: "casino-craps" }],
  // The free plan's 10 ms hold for the Worker alone, and this does all its work but the call to the object.
  "an opening that the Worker refuses": ["POST", "/api/tables", { game: "casino-craps", rules: { odds: 7 } }],
  "the OpenAPI description": ["GET", "/api/openapi.json"],
};

/** The CPU time of a new process's first such request, and of its second. */
function firstTwo(worker, request) {
  return withServers([worker], async (server) => {
    const answered = async (...asked) => {
      await (await server.send(...asked)).toArray();
      // The kernel brings a thread's time up to date when it stops running.
      await sleep(20);
    };
    // A file warms the platform's own routing, and does not run the Worker.
    await sample(3, () => answered("GET", "/manifest.webmanifest"));
    return sample(2, async () => {
      const before = server.cpuMs();
      await answered(...request);
      return server.cpuMs() - before;
    });
  });
}

async function reportCold(name, worker, request) {
  const starts = await sample(STARTS, () => firstTwo(worker, request));
  const [first, second] = [0, 1].map((index) => ms(median(starts.map((costs) => costs[index]))));
  report(`Cold CPU for ${name}`, `${first}, then ${second}`);
}

export async function cold() {
  await reportCold("the floor's new object", WORKERS.floorWithFiles, ["POST", "/api/new"]);
  for (const [name, request] of Object.entries(REQUESTS)) await reportCold(name, WORKERS.dicehall, request);
}
