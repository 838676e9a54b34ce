// `npm run build`: the page and the Worker as they would be deployed, their bindings, the command and the library.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { build } from "vite";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";

// wrangler builds the page first, as wrangler.toml tells it to.
execSync("wrangler deploy --dry-run --outdir dist/worker", { stdio: ["ignore", "pipe", "inherit"] });

// The Worker's bindings are translated here, so that the installed command needs no wrangler.
const config = unstable_readConfig({ config: "wrangler.toml" });
const { modulesRules, ...options } = unstable_getMiniflareWorkerOptions(config).workerOptions;
const portable = {
  ...options,
  name: config.name,
  // wrangler would add a developer's own .dev.vars, which must not be packed.
  bindings: config.vars,
  assets: { ...(options.assets as object), directory: config.assets?.directory },
};
writeFileSync("dist/worker/options.json", JSON.stringify(portable, null, 2));

await build({
  configFile: false,
  logLevel: "warn",
  ssr: { noExternal: true, external: ["miniflare"] },
  build: {
    ssr: "bin/main.ts",
    target: "node22",
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "command.js", codeSplitting: false } },
  },
});

// The library is built with its few dependencies inside it, and for no platform in particular.
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    lib: { entry: "core/index.ts", formats: ["es"], fileName: "index" },
    outDir: "dist/library",
    target: "es2023",
    minify: false,
  },
});
execSync("tsc -p core --noEmit false --declaration --emitDeclarationOnly --outDir dist/library", { stdio: "inherit" });
