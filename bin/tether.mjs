// Plain JavaScript, since the launcher uses it on any Node.
import { spawn } from "node:child_process";
import { constants } from "node:os";

/**
 * Ends a child even if this process is killed outright, when it would otherwise keep the port and the tables.
 * A shell waits on a pipe from this process, which closes however it dies. Windows does the same by itself.
 *
 * @param {import("node:child_process").ChildProcess} child
 * @param {"TERM" | "KILL"} signal
 */
export function tether(child, signal) {
  if (process.platform === "win32") return;
  const script = `read _; kill -s ${signal} ${child.pid}`;
  const watcher = spawn("/bin/sh", ["-c", script], { stdio: ["pipe", "ignore", "ignore"] });
  watcher.on("error", () => undefined).unref();
  // Once the child has ended its id may go to another process, which the watcher must not kill.
  child.on("exit", () => watcher.kill("SIGKILL"));
}

/**
 * Runs a program in this one's place: it gets the terminal and the signals, and its exit is this one's.
 *
 * @param {string} program
 * @param {string[]} args
 */
export function handOver(program, args) {
  const child = spawn(program, args, { stdio: "inherit" });
  tether(child, "TERM");
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}
