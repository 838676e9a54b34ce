import { describe, expect, test, vi } from "vitest";
import { openTable, upTo } from "./support/client.ts";
import { evict, pass, stored } from "./support/platform.ts";
import { connect, greet } from "./support/socket.ts";

async function company(players = 2) {
  const table = await openTable({ game: "craps", clock: 0 }, players);
  return [table, await greet(table), ...table.seats];
}

describe("presence", () => {
  test("shows who has connected and who has gone, with the server's time", async () => {
    const [table, watcher, , bo] = await company();
    expect(watcher.of("presence")).toMatchObject([{ players: [], watchers: 1, now: Date.now() }]);
    const tab = await greet(table, bo);
    await watcher.sees([bo.id], 1);
    await tab.close();
    await watcher.sees([], 1);
    expect(watcher.of("presence")).toHaveLength(3);
  });

  test.for([
    ["two tabs, of which the later closes", 1],
    ["a new socket that opens before the old one closes", 0],
  ])("never flickers for %s", async ([, closing]) => {
    const [table, watcher, aki] = await company();
    const tabs = [await greet(table, aki), await greet(table, aki)];
    await tabs[closing].close();
    await watcher.hello();
    expect(watcher.of("presence").map(({ players }) => players)).toEqual([[], [aki.id], [aki.id]]);
    expect((await table.read()).players.map(({ status }) => status)).toEqual(["seated", "seated"]);
  });

  test("counts one phone as every seat that it holds", async () => {
    const [table, , ...seats] = await company(8);
    expect((await greet(table, ...seats)).presence.players).toEqual(seats.map(({ id }) => id));
  });

  test("is not to be had with a public id", async () => {
    const [table, , aki] = await company();
    expect((await greet(table, { token: aki.id })).presence).toEqual({ players: [], watchers: 2 });
  });

  test("turns a player who leaves into a watcher, and back when they return", async () => {
    const [table, watcher, aki] = await company();
    await greet(table, aki);
    await aki.leave();
    await watcher.sees([], 2);
    await table.trySit("Aki", aki.token);
    await watcher.sees([aki.id], 1);
    expect(watcher.of("presence")).toHaveLength(4);
  });

  test("survives hibernation", async () => {
    const [table, , aki, bo] = await company();
    await greet(table, aki);
    await evict(table);
    expect((await greet(table, bo)).presence).toEqual({ players: [aki.id, bo.id], watchers: 1 });
  });

  test("drops a socket whose heartbeat has stopped for 90 s", async () => {
    // The runtime stamps heartbeats with the real time, so this table starts in the real past.
    vi.setSystemTime(vi.getRealSystemTime() - 90_000);
    const [table, , aki, bo] = await company();
    const beating = await greet(table, aki);
    await greet(table, bo);
    await beating.ping();
    pass(90_000);
    await aki.roll();
    await beating.sees([aki.id], 0);
    expect(beating.of("presence")).toHaveLength(3);
  });

  test("stops counting a crowd at 20, and so stops telling it of each arrival", async () => {
    const [table, watcher] = await company();
    for (const _ of upTo(24)) await greet(table);
    await watcher.hello();
    expect(watcher.of("presence").map(({ watchers }) => watchers)).toEqual([...upTo(20), 20]);
  });
});

describe("a reaction", () => {
  test("goes to everyone, in its player's name", async () => {
    const [table, , aki, bo] = await company();
    const [silent, tab] = [await connect(table, 3), await greet(table, bo)];
    tab.send({ type: "react", emoji: "👏", player: aki.id });
    await silent.until(() => silent.messages.length > 0);
    expect(silent.messages).toMatchObject([{ type: "reaction", player: bo.id, emoji: "👏" }]);
  });

  test("is only one of the few emoji, and only from a seated player", async () => {
    const [table, watcher, aki, bo] = await company();
    const [seatedTab, leftTab] = [await greet(table, aki), await greet(table, bo)];
    await bo.leave();
    seatedTab.send({ type: "react", emoji: "<b>" });
    for (const listener of [leftTab, watcher]) listener.send({ type: "react", emoji: "👏" });
    for (const listener of [seatedTab, leftTab, watcher]) await listener.hello();
    expect(watcher.of("reaction")).toEqual([]);
  });
});

test("neither presence nor a reaction is stored", async () => {
  const [table, watcher, aki] = await company();
  const before = await stored(table);
  const tab = await greet(table, aki);
  tab.send({ type: "react", emoji: "😂" });
  await watcher.until(() => watcher.of("reaction").length > 0);
  await tab.close();
  await watcher.sees([], 1);
  expect(await stored(table)).toEqual(before);
});
