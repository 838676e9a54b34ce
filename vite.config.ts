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

export default defineConfig({
  root: "web",
  logLevel: "warn",
  plugins: [headersFile()],
  build: {
    outDir: "../dist/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
