// Finds a Node that is new enough. This file is plain JavaScript, because it must run on one that is not.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const OLDEST = { major: 22, minor: 19 };
const FETCHED = 24;

export function nodeIsNewEnough() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor);
}

/**
 * The path of a newer Node, or else an exit that says what to install. It lives in the user's cache, so that
 * every checkout and install shares one copy, and a global install needs no right to write to itself.
 */
export function newerNode() {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "dicehall");
  const node = join(cache, `node-${FETCHED}`);
  const problem = existsSync(node) ? null : fetchNode(cache, node);
  if (problem === null) return node;
  console.error(
    `Dicehall needs Node ${OLDEST.major}.${OLDEST.minor} or newer, and this is ${process.versions.node}. ` +
      `Install Node ${FETCHED} from https://nodejs.org (${problem}).`,
  );
  process.exit(1);
}

/**
 * @param {string} cache
 * @param {string} node
 * @returns {string | null} What went wrong.
 */
function fetchNode(cache, node) {
  // Node is put in place with symbolic links, which Windows keeps from ordinary users and its npm scripts cannot run.
  if (process.platform === "win32") return "on Windows, Dicehall cannot fetch it";
  if (spawnSync("micromamba", ["--version"]).error) return "or install micromamba, and Dicehall will fetch it";
  console.error(`Node ${process.versions.node} is too old for Dicehall. Fetching Node ${FETCHED} into ${cache}, once.`);
  let folder;
  try {
    mkdirSync(cache, { recursive: true });
    folder = mkdtempSync(join(cache, "conda-"));
    const prefix = join(folder, "env");
    const wanted = ["--override-channels", "-c", "conda-forge", `nodejs=${FETCHED}`];
    // micromamba's output goes to stderr, since stdout may be the command's result.
    const { status } = spawnSync("micromamba", ["create", "-q", "-y", "-p", prefix, ...wanted], {
      stdio: ["ignore", 2, 2],
    });
    if (status !== 0) throw new Error("micromamba failed");
    // The link appears last and at once, so an interrupted or simultaneous fetch never leaves half a Node in use.
    symlinkSync(join(prefix, "bin", "node"), join(folder, "link"));
    renameSync(join(folder, "link"), node);
    return null;
  } catch (error) {
    if (folder) rmSync(folder, { recursive: true, force: true });
    return `it could not be fetched: ${error instanceof Error ? error.message : error}`;
  }
}
