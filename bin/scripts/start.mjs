// `npm start`. A script, since no way to hand a variable on in package.json works in both sh and Windows' cmd.
import { fileURLToPath } from "node:url";
import { handOver } from "../tether.mjs";

const wrangler = fileURLToPath(new URL("../../node_modules/wrangler/bin/wrangler.js", import.meta.url));
const limits = process.env.RATE_LIMITS?.trim();

handOver(process.execPath, [
  wrangler,
  "dev",
  ...(limits ? ["--var", `RATE_LIMITS:${limits}`] : []),
  ...process.argv.slice(2),
]);
