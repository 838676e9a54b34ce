#!/usr/bin/env node
// Starts the built command (main.ts) on a Node that is new enough for it.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";
import { newerNode, nodeIsNewEnough } from "./node.mjs";
import { tether } from "./tether.mjs";

const command = new URL("../dist/command.js", import.meta.url);

if (!existsSync(command)) {
  console.error("dicehall: This copy is not built. Install it without --ignore-scripts, or use `npm run build`.");
  process.exit(1);
}

if (nodeIsNewEnough()) import(command.href);
else {
  const child = spawn(newerNode(), [fileURLToPath(command), ...process.argv.slice(2)], { stdio: "inherit" });
  tether(child, "TERM");
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}
