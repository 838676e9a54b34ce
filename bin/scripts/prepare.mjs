// npm runs this after installing in a checkout, before packing, and in the clone that it makes of a git URL.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { newerNode, nodeIsNewEnough } from "../node.mjs";

const { npm_config_global, npm_config_location, npm_config_global_prefix = "", _PACOTE_NO_PREPARE_ } = process.env;

if (_PACOTE_NO_PREPARE_ && (npm_config_global === "true" || npm_config_location === "global")) mendGlobalInstall();
if (!nodeIsNewEnough()) {
  // npm puts this folder first on the path of every script and of npx, so one link serves them all.
  const node = newerNode();
  mkdirSync("node_modules/.bin", { recursive: true });
  rmSync("node_modules/.bin/node", { force: true });
  symlinkSync(node, "node_modules/.bin/node");
}
// npm prepares its clone of a git URL twice, and sets this variable only the first time.
if (!_PACOTE_NO_PREPARE_) npm("run --silent build");

/**
 * For `npm install --global GIT-URL`, npm runs `npm install` in its clone with `--global` still set. That installs
 * no tools there, and replaces the half-installed package with a link to the clone, which npm then deletes.
 */
function mendGlobalInstall() {
  const installed = join(npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules/dicehall");
  const isLinked = existsSync(installed) && realpathSync(installed) === realpathSync(".");
  if (isLinked) {
    rmSync(installed);
    mkdirSync(installed, { recursive: true });
  }
  npm("ci --ignore-scripts --include=dev");
  if (!isLinked) return;
  for (const file of ["package.json", "package-lock.json"]) copyFileSync(file, join(installed, file));
  npm("ci --ignore-scripts --omit=dev --include=optional", installed);
}

/** @param {string} words */
function npm(words, cwd = ".") {
  // Output goes to stderr, since scripts read the tarball's name from the stdout of `npm pack`.
  const { status } = spawnSync(`npm ${words} --global=false --location=project --prefix=.`, {
    cwd,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
