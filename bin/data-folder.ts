import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir, uptime } from "node:os";
import { dirname, join } from "node:path";
import { causeOf, codeOf, Failure } from "./failure.ts";

export const usualFolder = (): string =>
  join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "dicehall");

/** Two servers on one folder would each keep their own idea of a table, so the first leaves its process id there. */
export function claimFolder(folder: string): void {
  const claim = join(folder, "server.pid");
  try {
    makeFolder(folder);
    const owner = ownerOf(claim);
    if (isRunning(owner)) throw new Error(`process ${owner} is serving them (if it is not, delete ${claim})`);
    writeFileSync(claim, `${process.pid}\n`);
  } catch (error) {
    throw new Failure(`Cannot keep tables in ${folder}: ${causeOf(error)}. Choose another folder with --data.`);
  }
  process.on("exit", () => rmSync(claim, { force: true }));
}

/** Makes a folder and its parents. Node's own `recursive` never returns where a parent refuses with ENOENT, as /proc does. */
function makeFolder(folder: string): void {
  if (existsSync(folder) && statSync(folder).isDirectory()) return;
  if (!existsSync(dirname(folder)) && dirname(folder) !== folder) makeFolder(dirname(folder));
  // Only its owner may read the folder, which holds the secrets of every table's dice.
  mkdirSync(folder, { mode: 0o700 });
}

/** The process id in a claim, or 0. A claim from before the machine last started is void, as ids are used again. */
function ownerOf(claim: string): number {
  const isCurrent = existsSync(claim) && statSync(claim).mtimeMs > Date.now() - uptime() * 1000;
  return isCurrent ? Number(readFileSync(claim, "utf8")) : 0;
}

function isRunning(pid: number): boolean {
  // In a container every start has the same id.
  if (!(pid > 0) || pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
