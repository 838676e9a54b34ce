import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "rules", include: ["test/{rules,lab,page}/**/*.test.ts"] } },
      {
        extends: true,
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
        test: { name: "worker", include: ["test/worker/**/*.test.ts"], setupFiles: "test/worker/support/setup.ts" },
      },
      { extends: true, test: { name: "client", include: ["test/client/*.test.ts"] } },
      { extends: true, test: { name: "process", include: ["test/process/*.test.ts"] } },
    ],
  },
});
