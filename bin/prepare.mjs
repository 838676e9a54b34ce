// npm puts node_modules/.bin first on the path of every script and of npx, so this one link serves them all.
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { newerNode, nodeIsNewEnough } from "./node.mjs";

if (!nodeIsNewEnough()) {
  const node = newerNode();
  const link = fileURLToPath(new URL("../node_modules/.bin/node", import.meta.url));
  mkdirSync(dirname(link), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(node, link);
}
