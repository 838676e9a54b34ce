import { defineConfig, type HtmlTagDescriptor, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { GAME_IDS } from "./core/table/table.ts";
import { CODES } from "./core/words/languages.ts";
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
 * Shared styles are in the layers `base` and `ui`. A screen's own are in none, and so win over both. Layers rank in the
 * order in which they are first named, and style sheets arrive in any order, so each sheet names them first.
 */
function layerOrder(): Plugin {
  return {
    name: "layer-order",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "asset" && file.fileName.endsWith(".css")) file.source = `@layer base,ui;${file.source}`;
        }
      },
    },
  };
}

/** What a table waits for beside the first script, with the module that it begins from: one language and one game. */
const NEEDS = [
  ...CODES.map((code) => [code, `/core/words/${code}/index.ts`] as const),
  ...GAME_IDS.map((game) => [game, `/web/games/${game}/index.ts`] as const),
];

/**
 * Puts a module in the chunk of the language or game that needs it, or in one chunk for all that they share. Other
 * screens use parts of each, which would otherwise cut them into dozens of files under 1 kB.
 */
function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const users = new Set([id]);
  for (const user of users) for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  const needs = NEEDS.filter(([, module]) => [...users].some((user) => user.includes(module)));
  return needs.length > 1 ? "shared" : needs[0]?.[0];
}

/** A chunk's file, with every script and style sheet that it needs before it can run. */
function filesOf(bundle: Rolldown.OutputBundle, name: string): string[] {
  const files = new Set([name]);
  for (const file of files) {
    const chunk = bundle[file];
    if (chunk?.type !== "chunk") continue;
    for (const needed of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])]) files.add(needed);
  }
  return [...files];
}

/**
 * Names in the page the files of each language and game, so that they come beside the first script and not a round
 * trip after it. The Worker takes out those that the visitor has no use for.
 */
function preloads(): Plugin {
  return {
    name: "preloads",
    transformIndexHtml(html, { bundle = {} }): HtmlTagDescriptor[] {
      return NEEDS.flatMap(([need, module]) => {
        const chunk = Object.values(bundle).find(
          (file) => file.type === "chunk" && file.moduleIds.some((id) => id.includes(module)),
        );
        if (!chunk) throw new Error(`No chunk holds ${module}`);
        return filesOf(bundle, chunk.fileName)
          .filter((file) => !html.includes(file))
          .map((file) => {
            const kind = file.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
            const attrs = { ...kind, crossorigin: true, href: `/${file}`, "data-for": need };
            return { tag: "link", attrs, injectTo: "head" };
          });
      });
    },
  };
}

function serviceWorker(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "offline/worker",
    filename: "sw.ts",
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
      globPatterns: ["**/*.{html,js,css,svg,woff2,webmanifest}"],
      // The server sends /index.html on to /, and a page cannot be answered with a redirect from a cache.
      modifyURLPrefix: { "index.html": "/" },
    },
  });
}

const GROUPS = [
  { name: "front", tags: ["$initial" as const] },
  { name: chunkOf, debugName: "needs" },
];

export default defineConfig({
  root: "web",
  logLevel: "warn",
  plugins: [headersFile(), layerOrder(), preloads(), serviceWorker()],
  build: {
    outDir: "../dist/page",
    target: ["ios16.4", "chrome111", "firefox125"],
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: GROUPS, includeDependenciesRecursively: false } } },
  },
});
