import { defineConfig, type Plugin } from "vite";
import { SECURITY_HEADERS } from "./worker/api/headers.ts";

/** Static files are served without the Worker, and take their headers from this file. */
function headersFile(): Plugin {
  const security = Object.entries(SECURITY_HEADERS).map(([name, value]) => `  ${name}: ${value}`);
  const source = ["/*", ...security, "/assets/*", "  cache-control: public, max-age=31536000, immutable", ""].join(
    "\n",
  );
  return {
    name: "headers-file",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "_headers", source });
    },
  };
}

/**
 * Asks V8 to compile the rules on another thread as they arrive, and not function by function in the first throw.
 * The comment counts only as a file's first line, and Vite writes its own code above a banner.
 */
function compileHint(): Plugin {
  return {
    name: "compile-hint",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && file.moduleIds.some((id) => id.includes("/worker/rules/")))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

const SHARED = /web\/(main|table\/(?!face-pad)|parts\/(?!sheet\.|check)|stage|words\/numbers)|rules\/choices/;
const GAME = /web\/games\/([^/]+)\/index\.ts$/;

export default defineConfig({
  root: "web",
  logLevel: "warn",
  plugins: [headersFile(), compileHint()],
  build: {
    outDir: "../dist/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Every chunk names those that it needs, so short names weigh less.
        chunkFileNames: "assets/[hash:6].js",
        assetFileNames: "assets/[hash:6][extname]",
        // What every table needs goes into one file, which compresses far better than a dozen small ones.
        codeSplitting: {
          groups: [
            { name: "shared", test: (id) => SHARED.test(id), priority: 2 },
            // What one game builds on another for must not be drawn into either's file.
            { name: "line", test: /rules\/games\/[^/]+\/line/, priority: 1 },
            { name: (id) => GAME.exec(id)?.[1] ?? null, debugName: "each game with its rules" },
          ],
        },
      },
    },
  },
});
