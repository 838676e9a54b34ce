#!/usr/bin/env node
// Starts the built command (main.ts) on a Node that is new enough for it.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { newerNode, nodeIsNewEnough } from "./node.mjs";
import { handOver } from "./tether.mjs";

const command = new URL("../dist/command.js", import.meta.url);

if (!existsSync(command)) {
  console.error("dicehall: This copy is not built. Install it without --ignore-scripts, or use `npm run build`.");
  process.exit(1);
}

if (nodeIsNewEnough()) import(command.href);
else handOver(newerNode(), [fileURLToPath(command), ...process.argv.slice(2)]);
