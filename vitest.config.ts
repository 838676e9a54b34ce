import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

process.loadEnvFile("wrangler.env");

/** Node runs the TypeScript itself. Through Vite, each use of an import is a getter, which slows the rules' hot loops. */
const inNode = (name: string, include: string) => ({
  extends: true as const,
  test: { name, include: [include], experimental: { viteModuleRunner: false, nodeLoader: false } },
});

export default defineConfig({
  test: {
    testTimeout: 60_000,
    // One more than there are cores, since the command's tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // Otherwise each file starts a new Node or workerd.
    isolate: false,
    projects: [
      inNode("core", "test/core/**/*.test.ts"),
      { extends: true, test: { name: "web", include: ["test/web/**/*.test.ts"], environment: "happy-dom" } },
      {
        extends: true,
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
        test: { name: "worker", include: ["test/worker/**/*.test.ts"], setupFiles: "test/worker/support/setup.ts" },
      },
      inNode("bin", "test/bin/*.test.ts"),
    ],
  },
});
