// Plain JavaScript, since the launcher uses it on any Node.
import { spawn } from "node:child_process";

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
  // Its id may go to another process once it has ended.
  child.on("exit", () => watcher.kill("SIGKILL"));
}
