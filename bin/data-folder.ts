import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { causeOf, codeOf, Failure } from "./failure.ts";

export const usualFolder = (): string =>
  join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "dicehall");

/** Two servers on one folder would each keep their own idea of a table, so the first leaves its process id there. */
export function claimFolder(folder: string): void {
  const claim = join(folder, "server.pid");
  try {
    // It holds the secrets of every table's dice.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const owner = existsSync(claim) ? Number(readFileSync(claim, "utf8")) : 0;
    if (isRunning(owner)) throw new Error(`process ${owner} is serving them (if it is not, delete ${claim})`);
    writeFileSync(claim, `${process.pid}\n`);
  } catch (error) {
    throw new Failure(`Cannot keep tables in ${folder}: ${causeOf(error)}. Choose another folder with --data.`);
  }
  process.on("exit", () => rmSync(claim, { force: true }));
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
