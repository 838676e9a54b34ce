import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, vi } from "vitest";
import "./import-once.ts";
import { keepLogs, takeLogs } from "./platform.ts";

// Tests share an isolate with the Worker and its objects, and so its clock, console and bindings.
beforeEach((context) => {
  // Time stands still, and so far ahead that the runtime rings no alarm by itself.
  vi.setSystemTime(Date.UTC(2100, 0, 1));
  keepLogs();
  context.deployed = { ADMIN_TOKEN: undefined, ...env };
  env.RATE_LIMITS = "off";
});

afterEach(({ deployed }) => {
  Object.assign(env, deployed);
  vi.restoreAllMocks();
  vi.useRealTimers();
  expect(takeLogs()).toEqual([]);
});
