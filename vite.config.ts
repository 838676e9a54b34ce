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

const SHARED = /web\/(main|table\/(?!face-pad)|parts\/(?!sheet\.|check)|stage|words\/numbers)|rules\/choices/;
const GAME = /web\/games\/([^/]+)\/index\.ts$/;

export default defineConfig({
  root: "web",
  logLevel: "warn",
  plugins: [headersFile()],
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
