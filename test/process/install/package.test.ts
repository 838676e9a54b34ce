// `npm run test:install`. It takes minutes and needs the registry, so `npm test` leaves it out.
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { ROOT, Running, scratch } from "../support/command.ts";
import { openTable } from "../support/table.ts";

/** The user's own environment: their Node, however old, and nothing that this checkout's npm has added. */
const env = {
  ...Object.fromEntries(Object.keys(process.env).flatMap((name) => (/^(npm_|NODE_ENV$)/.test(name) ? [[name]] : []))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

async function run(cwd, program, ...args) {
  const { code, stdout, stderr } = await new Running(program, args, { cwd, env }).finish();
  expect(code, stderr).toBe(0);
  return stdout;
}

/** A repository of the files as they are now, committed or not, with nothing installed or built. */
async function repository() {
  const folder = scratch();
  const files = (await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  await run(folder, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "All");
  return folder;
}

async function tarball() {
  const folder = scratch();
  await run(ROOT, "npm", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

const SOURCES = { "a tarball": tarball, "a git URL": async () => `git+${pathToFileURL(await repository())}` };

test.for([
  ["a tarball", "globally"],
  ["a git URL", "globally"],
  ["a git URL", "in a project"],
])("installed from %s %s, the command plays, serves and verifies", { timeout: 600_000 }, async ([from, where]) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), "{}");
  const isGlobal = where === "globally";
  await run(cwd, "npm", "install", await SOURCES[from](), ...(isGlobal ? ["--global", "--prefix", cwd] : []));
  const command = join(cwd, isGlobal ? "bin" : "node_modules/.bin", "dicehall");
  const start = (...args) => new Running(command, args, { cwd, env });
  expect(await run(cwd, command, "--version")).toBe(`${version}\n`);
  // The build's tools stay behind.
  expect(readdirSync(cwd, { recursive: true }).filter((path) => path.endsWith("node_modules/wrangler"))).toEqual([]);

  const game = /You rolled .*(You win!|You lose\.).*Goodbye, Jo!\n$/s;
  expect((await start("play").types("Jo", "play", "n").finish()).stdout).toMatch(game);

  const [, origin] = await start("serve", "--port", "0", "--data", "tables").sees(/is at (\S+)\n/);
  const { link } = await openTable(origin, { game: "craps" });
  const [, script] = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(link)).text());
  expect((await fetch(origin + script)).status).toBe(200);
  expect((await start("play", link).types("Jo", "play", "n").finish()).stdout).toMatch(game);
  expect(await run(cwd, command, "verify", link)).toContain("is consistent");
});
