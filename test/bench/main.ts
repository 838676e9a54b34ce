// `npm run bench`, or `npm run bench -- latency cpu` for some of it. docs/reference/performance.md has the method.
import { cpus, loadavg } from "node:os";
import { age, joining, record } from "./age.ts";
import { cold } from "./cold.ts";
import { evenings } from "./evenings.ts";
import { cpu, crowds } from "./load.ts";
import { profile } from "./profile.ts";
import { latency, throughput } from "./speed.ts";

const PARTS = { latency, throughput, age, joining, evenings, cpu, cold, crowds, record, profile };

const asked = process.argv.slice(2);
if (process.platform !== "linux") refuse("The benchmark reads CPU time and memory from /proc, and so needs Linux.");
if (!asked.every((name) => Object.hasOwn(PARTS, name))) refuse(`Its parts are: ${Object.keys(PARTS).join(", ")}.`);

const load = () => loadavg()[0].toFixed(2);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, load ${load()}\n`);
console.log("| Measure | Figure | Target |\n| --- | --- | --- |");
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
console.log(`\nLoad at the end, the benchmark's own included: ${load()}`);

function refuse(why) {
  console.error(why);
  process.exit(2);
}
