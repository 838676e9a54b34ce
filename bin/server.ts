import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { V4WorkerOptions } from "miniflare";
import { causeOf, Failure } from "./failure.ts";
import { tether } from "./tether.mjs";

/** This file and its bundle, dist/command.js, are both one folder down. */
const ROOT = new URL("..", import.meta.url);

export interface ServerOptions {
  /** Loopback and a free port, unless given. */
  readonly host?: string;
  readonly port?: number;
  /** The folder that keeps the tables. Without one they end with the server. */
  readonly data?: string;
  /** The folder of the built page. It is dist/page, unless given. */
  readonly page?: string;
  /** Values for the variables of wrangler.toml, and for ADMIN_TOKEN. Any other name is passed over. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export interface Server {
  readonly origin: string;
  stop(): Promise<void>;
}

// Miniflare gives no handle on its workerd, but Node announces every child.
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => child.spawnfile.endsWith("workerd") && tether(child, "KILL"));
});

/** The built Worker and page, with the bindings that the build took from wrangler.toml. */
export function builtWorker(env: ServerOptions["env"] = process.env, page?: string): V4WorkerOptions {
  const options: V4WorkerOptions = JSON.parse(readFileSync(new URL("dist/worker/options.json", ROOT), "utf8"));
  // A secret is never in wrangler.toml.
  const variables = Object.entries({ ADMIN_TOKEN: "", ...options.bindings }).map(([name, usual]) => [
    name,
    env[name] || usual,
  ]);
  return {
    ...options,
    ...(page && { assets: { ...options.assets, directory: page } }),
    rootPath: fileURLToPath(ROOT),
    modules: [{ type: "ESModule", path: "dist/worker/index.js" }],
    bindings: Object.fromEntries(variables),
  };
}

export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { host = "127.0.0.1", port = 0, data, page, env } = options;
  // Miniflare is loaded late, since it is large and most commands do without it.
  const { Miniflare, convertV4MiniflareOptions } = await import("miniflare");
  const miniflare = new Miniflare({
    ...convertV4MiniflareOptions({ workers: [builtWorker(env, page)] }),
    host,
    port,
    resourcePersistencePath: data,
    // Otherwise Miniflare asks Cloudflare where this machine is.
    cf: false,
  });
  try {
    return { origin: (await miniflare.ready).origin, stop: () => miniflare.dispose() };
  } catch (error) {
    await miniflare.dispose().catch(() => undefined);
    throw new Failure(`The server did not start: ${causeOf(error).replace(/\s+/g, " ")}`);
  }
}
