// Plain JavaScript, because it must run on a Node that is too old for everything else here.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";

if (!isNewEnough(process.versions.node)) {
  const home = join(import.meta.dirname, "..", ".node");
  const node = join(home, "bin", "node");
  if (!existsSync(node)) {
    spawnSync("micromamba", ["create", "-q", "-y", "-p", home, "-c", "conda-forge", "nodejs=24"], { stdio: "inherit" });
  }
  if (!existsSync(node)) {
    console.error(`Dicehall needs Node 22.19 or newer, and this is ${process.versions.node}. Install Node 24.`);
    process.exit(1);
  }
  const bin = join(import.meta.dirname, "..", "node_modules", ".bin");
  mkdirSync(bin, { recursive: true });
  rmSync(join(bin, "node"), { force: true });
  symlinkSync(node, join(bin, "node"));
}

/** @param {string} version */
function isNewEnough(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 19);
}
