import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkRecord, connect } from "../../../core/index.ts";
import { tableIn } from "../../../core/protocol/messages.ts";
import { meddledLink } from "../../bin/support/proxy.ts";
import { call, sharedServer } from "../../bin/support/table.ts";

const open = sharedServer();

async function connected(link) {
  const client = await connect(link);
  onTestFinished(() => client.close());
  return client;
}

const becomes = (client, status) => expect.poll(() => client.status, { timeout: 20_000 }).toBe(status);

/** A friend throws, and the client must learn of it unasked before it can take its own turn. */
async function playsBehindAki(table, client, status) {
  const aki = await table.sit("Aki");
  const seat = await client.sit("Jo");
  await becomes(client, status);
  await aki.does("turn");
  expect(await client.until(() => client.movesOpenTo(seat).includes("turn"))).toBe(true);
  expect(await client.move(seat, { type: "turn" })).toBeUndefined();
  const record = await (await fetch(`${table.api}/record`)).blob();
  expect(await checkRecord(record)).toEqual({ ok: true, table: tableIn(client.table) });
  expect(client).toMatchObject({ status, table: { rounds: 2 } });
}

describe("against a real server, the client", () => {
  test("follows a room's table over the socket", async () => {
    const table = await open({ game: "craps", room: {} });
    await playsBehindAki(table, await connected(`Join us: ${table.roomLink}!`), "live");
  });

  test("polls through a proxy that lets no socket through", async () => {
    const table = await open({ game: "craps" });
    await playsBehindAki(table, await connected(await meddledLink(table, (body, send) => send(body))), "polling");
  });

  test("polls on a platform that has no sockets", async () => {
    vi.stubGlobal("WebSocket", undefined);
    onTestFinished(() => void vi.unstubAllGlobals());
    const table = await open({ game: "craps" });
    await playsBehindAki(table, await connected(table.link), "polling");
  });

  test("stops when the room is deleted", async () => {
    const table = await open({ game: "craps", room: {} });
    const client = await connected(table.link);
    const { token } = await client.sit("Jo");
    await becomes(client, "live");
    await call("DELETE", table.roomLink.replace("/r/", "/api/rooms/"), undefined, token);
    expect(await client.until(() => false)).toBe(false);
    expect(client.status).toBe("gone");
    await expect(connect(table.roomLink)).rejects.toMatchObject({ cause: { code: "not-found" } });
  });
});
