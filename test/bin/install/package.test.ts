// `npm run test:install`. It takes minutes and needs the registry, so `npm test` leaves it out.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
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
  expect(code, stdout + stderr).toBe(0);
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

/** The first program in the library's manual. */
const BOT = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/reference/library.md"), "utf8"))[1];

const TYPED = `
import { checkRecord, type Event, isRefusal, openInMemory, simulate } from "dicehall";

const client = await openInMemory({ game: "craps" });
const seat = await client.sit("Jo");
if (!isRefusal(seat)) await client.move(seat, { type: "turn" });
client.close();
// @ts-expect-error: there is no such move.
export const cheat = () => client.move({ id: "p1", token: "" }, { type: "cheat" });
export const gameEvents: Event["type"][] = ["point", "marks", "hand"];
const [figures] = await simulate(["pass"], { sessions: 10 });
console.log(client.table.rounds, figures?.sessions, (await checkRecord(new Blob(["[]"]))).ok);
`;

async function expectLibrary(cwd, origin) {
  writeFileSync(join(cwd, "bot.mjs"), BOT);
  for (const game of ["chinchirorin", "craps"]) {
    const table = await openTable(origin, { game });
    const said = await run(cwd, process.execPath, "bot.mjs", table.link);
    const { rounds, players } = await table.read();
    expect(said).toBe(`Robo won ${players[0].wins} and lost ${players[0].losses}.\n`);
    expect([rounds, players[0].status]).toEqual([3, "left"]);
  }

  writeFileSync(join(cwd, "typed.mts"), TYPED);
  const checking = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "typed.mts"];
  await run(cwd, process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), ...checking);
  // For a browser, so that an import of Node's would be left empty, and fail.
  const lib = { entry: "typed.mts", formats: ["es"], fileName: () => "bundled.mjs" };
  await build({ root: cwd, configFile: false, logLevel: "warn", build: { lib } });
  expect(await run(cwd, process.execPath, "dist/bundled.mjs")).toBe("1 10 false\n");
}

test.for([
  ["a tarball", "globally"],
  ["a tarball", "in a project"],
  ["a git URL", "globally"],
  ["a git URL", "in a project"],
])("installed from %s %s, the package plays, serves and verifies", { timeout: 600_000 }, async ([from, where]) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), "{}");
  const isGlobal = where === "globally";
  const scope = isGlobal ? ["--global", "--prefix", cwd] : [];
  await run(cwd, "npm", "install", "--allow-git=all", await SOURCES[from](), ...scope);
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
  if (!isGlobal) await expectLibrary(cwd, origin);
});
