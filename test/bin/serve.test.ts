import { chmodSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { encode } from "uqr";
import { describe, expect, test } from "vitest";
import { invitation } from "../../bin/serve.ts";
import { dicehall, ROOT, Running, scratch, serve } from "./support/command.ts";
import { listen } from "./support/proxy.ts";
import { call, expectDown, openTable } from "./support/table.ts";

async function expectFailure(args, line) {
  const { code, stdout, stderr } = await dicehall(["serve", ...args]).finish();
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr.split("\n")).toEqual([expect.stringContaining(line), ""]);
}

describe("dicehall serve", () => {
  test("serves the page, its files and its tables on loopback, as they are deployed", async () => {
    const { origin } = await serve();
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+$/);
    const front = await fetch(origin);
    expect(front.headers.get("content-security-policy")).toContain("default-src 'none'");
    expect(await front.text()).toMatch(/<title>Dicehall\b/);

    const table = await openTable(origin, { game: "craps" });
    await table.sit("Aki");
    expect(await (await fetch(table.link)).text()).toContain("Craps at Aki");
    for (const path of ["/assets/missing.js", "/_headers"]) expect((await fetch(origin + path)).status).toBe(404);
  });

  test.for([
    ["", "too-fast"],
    ["off", undefined],
  ])("with RATE_LIMITS=%j, meets a flood of new tables with %s", async ([RATE_LIMITS, code]) => {
    const { origin } = await serve({ env: { RATE_LIMITS } });
    let refusal = null;
    // The limit is 60 a minute, and the flood may straddle two minutes.
    for (let opened = 0; opened < 125 && !refusal; opened++) {
      refusal = await openTable(origin, { game: "craps" }).then(
        () => null,
        (error) => error.refusal ?? error,
      );
    }
    expect(refusal?.code).toBe(code);
  });

  test("lets the holder of ADMIN_TOKEN delete a table, and nobody else", async () => {
    const { origin } = await serve({ env: { ADMIN_TOKEN: "a-secret-of-this-test" } });
    const table = await openTable(origin, { game: "craps" });
    const remove = (token) => fetch(table.api, { method: "DELETE", headers: { authorization: `Bearer ${token}` } });
    expect((await remove("another")).ok).toBe(false);
    expect((await remove("a-secret-of-this-test")).ok).toBe(true);
    expect((await fetch(table.api)).status).toBe(404);
  });

  test("stops on Ctrl-C with its workerd, and has every seat and chip after a restart", async () => {
    const first = await serve({ data: join(scratch(), "a new folder", "卓") });
    const table = await openTable(first.origin, { game: "chinchirorin" });
    const jo = await table.sit("Jo");
    const before = (await jo.bets({ stake: 25 })).table;
    first.running.child.kill("SIGINT");
    expect(await first.running.exit).toMatchObject({ code: 0, stderr: "" });
    await expectDown(first.origin);

    await serve({ data: first.data, port: first.port });
    expect(await table.read()).toEqual(before);
    expect((await jo.does("turn")).entry.seq).toBe(before.seq + 1);
  });

  test("takes its workerd with it when it is killed outright", async () => {
    const { running, origin } = await serve();
    running.child.kill("SIGKILL");
    await expectDown(origin);
  });

  test("says in one line that a port is in use", async () => {
    const { port } = await listen(() => undefined);
    await expectFailure(["--port", `${port}`, "--data", scratch()], `port ${port}: the port is in use`);
  });

  test("says in one line that a folder cannot be made", async () => {
    const file = join(scratch(), "file");
    writeFileSync(file, "");
    await expectFailure(["--port", "0", "--data", file], `Cannot keep tables in ${file}: it is a file`);
    await expectFailure(["--port", "0", "--data", join(file, "tables")], "part of that path is a file");
  });

  test.skipIf(process.getuid() === 0)("says in one line that a folder may not be written", async () => {
    const folder = scratch();
    chmodSync(folder, 0o500);
    await expectFailure(["--port", "0", "--data", folder], "permission is denied");
  });

  test.runIf(process.platform === "linux")("says in one line that not even root can write to /proc", async () => {
    await expectFailure(["--port", "0", "--data", "/proc/dice/hall"], "Cannot keep tables in /proc/dice/hall");
  });

  test("starts on a folder that was claimed before the machine last started", async () => {
    const data = scratch();
    writeFileSync(join(data, "server.pid"), `${process.pid}`);
    utimesSync(join(data, "server.pid"), 0, 0);
    expect((await fetch((await serve({ data })).origin)).status).toBe(200);
  });

  test("leaves alone a folder that another server is using", async () => {
    const { running, data } = await serve();
    const twice = ["--port", "0", "--data", data];
    await expectFailure(twice, `process ${running.child.pid} is serving them`);
    await expectFailure(twice, `process ${running.child.pid} is serving them`);
  });

  test("plays the curl game of the API's manual", async () => {
    const manual = readFileSync(join(ROOT, "docs/reference/api.md"), "utf8");
    const [, script] = /^#+ A game with curl$.*?^```sh\n(.*?)^```/ms.exec(manual);
    const { origin } = await serve();
    const { code, stdout, stderr } = await new Running("sh", ["-c", script], { env: { DICEHALL: origin } }).finish();
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });

    const { entries } = await call("GET", `${origin}/api/tables/${/^Table (\w+)/.exec(stdout)[1]}/record`);
    const lines = entries
      .flatMap(({ events }) => events)
      .flatMap(({ type, dice, outcome }) => {
        return { throw: `You rolled ${dice?.join("+")}`, result: `You ${outcome}` }[type] ?? [];
      });
    expect(lines.at(-1)).toMatch(/^You (win|lose)$/);
    expect(stdout.trim().split("\n").slice(1)).toEqual(lines);
  });
});

describe("the invitation to a party", () => {
  const interfaces = {
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    docker0: [{ address: "172.17.0.1", family: "IPv4", internal: false }],
    wlan0: [
      { address: "fe80::1", family: "IPv6", internal: false },
      { address: "192.168.1.20", family: "IPv4", internal: false },
    ],
  };

  const lines = (host) => invitation("http://127.0.0.1:8787", host, interfaces).map(stripVTControlCharacters);

  test.for([
    ["127.0.0.1", undefined],
    ["0.0.0.0", "On this network: http://192.168.1.20:8787 or http://172.17.0.1:8787"],
    ["::", "On this network: http://192.168.1.20:8787 or http://172.17.0.1:8787"],
    ["172.17.0.1", "On this network: http://172.17.0.1:8787"],
  ])("from a server on %s is %s", ([host, words]) => expect(lines(host)[0]).toBe(words));

  test("has the Wi-Fi address as a QR code, with its light squares drawn", () => {
    const rows = lines("0.0.0.0").slice(1);
    const dark = rows.flatMap((row) => ["▄ ", "▀ "].map((unlit) => [...row].map((cell) => unlit.includes(cell))));
    const { data } = encode("http://192.168.1.20:8787", { border: 2 });
    expect(dark.slice(0, data.length)).toEqual(data);
  });
});
