import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readTable } from "../../../core/client/client.ts";
import { refuse } from "../../../core/refusal.ts";
import { worded } from "../../../core/words/worded.ts";
import { follow, heldBack, LOST, meddled, openTable, range, sitAt } from "./support.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Lets every pause between resends go by. */
async function patiently(promise) {
  await vi.advanceTimersByTimeAsync(5000);
  return promise;
}

const turns = async ({ does }, many) => {
  for (const _ of range(1, many)) await does({ type: "turn" });
};

describe("a move is sent again", () => {
  /** The first try counts, and its reply is lost. */
  function losingFirstReply(table, sent = []) {
    return meddled(table, async (move, send) => {
      const reply = await send();
      return sent.push(move) === 1 ? LOST : reply;
    });
  }

  test("unchanged when the request was lost", async () => {
    const sent = [];
    const jo = await sitAt(meddled(openTable(), async (move, send) => (sent.push(move) < 3 ? LOST : send())));
    expect(await patiently(jo.does({ type: "turn" }))).toBeUndefined();
    expect(sent[0]).toMatchObject({ type: "turn", throws: 0, entropy: expect.stringMatching(/^[\da-f]{32}$/) });
    expect(sent).toEqual(Array(3).fill(sent[0]));
    expect(jo.client.table.rounds).toBe(1);
  });

  test("and throws once when the reply was lost", async () => {
    const jo = await sitAt(losingFirstReply(heldBack(openTable()).transport));
    expect(await patiently(jo.does({ type: "turn" }))).toBeUndefined();
    expect(jo.client).toMatchObject({ table: { rounds: 1 }, alarm: null });
    expect(jo.checked().at(-1).mine).toBe(true);
  });

  test("and rebuys once, with no refusal, when the reply was lost", async () => {
    const table = openTable("casino-craps", { dice: "entered" });
    const jo = await sitAt(table);
    await jo.does({ type: "bet", bets: { field: 1000 } });
    await jo.does({ type: "roll", dice: [3, 4] });
    const { client } = await follow(losingFirstReply(table));
    expect(await patiently(client.move(jo.seat, { type: "rebuy" }))).toBeUndefined();
    expect(client.table.players[0].chips).toBe(1000);
  });

  test("but not a request for a computer player, which is looked for in the log", async () => {
    const jo = await sitAt(losingFirstReply(openTable("chinchirorin")));
    expect(await patiently(jo.does({ type: "computer", temper: "bold" }))).toBeUndefined();
    expect(jo.client.table.players).toHaveLength(2);
  });

  test("three times and no more, and the next move still goes", async () => {
    let tries = 0;
    const jo = await sitAt(meddled(openTable(), async (_, send) => (++tries <= 4 ? LOST : send())));
    expect(await patiently(jo.does({ type: "turn" }))).toBe(LOST);
    expect(tries).toBe(4);
    expect(await jo.does({ type: "turn" })).toBeUndefined();
  });

  test("after it came too fast, and is then truly stale if the dice were thrown meanwhile", async () => {
    const table = openTable();
    const jo = await sitAt(table);
    let tries = 0;
    const { client } = await follow(meddled(table, async (_, send) => (tries++ ? send() : refuse("seatTooFast"))));
    const moved = client.move(jo.seat, { type: "turn", throws: 0 });
    await jo.does({ type: "turn" });
    expect(await patiently(moved)).toMatchObject({ code: "stale" });
  });
});

test("a seat that is asked for twice is one seat", async () => {
  const table = openTable();
  let tries = 0;
  const sit = async (name, token) => [await table.sit(name, token), LOST][tries++ === 0 ? 1 : 0];
  const { client } = await follow({ ...table, sit });
  expect(await patiently(client.sit("Jo"))).toMatchObject({ id: "p1" });
  expect([tries, client.table.players.length]).toEqual([2, 1]);
});

describe("order:", () => {
  test("moves go one at a time, though the first is slow", async () => {
    let tries = 0;
    const jo = await sitAt(meddled(openTable("casino-craps"), async (_, send) => (tries++ ? send() : LOST)));
    await patiently(Promise.all([10, 20, 30].map((field) => jo.does({ type: "bet", bets: { field } }))));
    expect(jo.checked().flatMap(({ entry }) => entry.action.bets?.field ?? [])).toEqual([10, 20, 30]);
  });

  test("entries that come backwards and twice are given out once each, in order", async () => {
    const table = openTable();
    const line = heldBack(table);
    const watcher = await follow({ ...line.transport, log: async () => LOST });
    await turns(await sitAt(table), 4);
    for (const message of [...line.held.toReversed(), ...line.held]) line.follower.onMessage(message);
    expect(watcher.seqs()).toEqual(range(2, 6));
    expect(watcher.client.alarm).toBeNull();
  });
});

describe("catching up:", () => {
  test("a gap in the socket is filled from the log, page by page", async () => {
    const table = openTable();
    const line = heldBack(table);
    const log = async (after) => ({ entries: (await table.log(after)).entries.slice(0, 2), more: true });
    const watcher = await follow({ ...line.transport, log });
    await turns(await sitAt(table), 6);
    line.follower.onMessage(line.held.at(-1));
    await watcher.client.until(({ seq }) => seq === 8);
    expect(watcher.seqs()).toEqual(range(2, 8));
  });

  test("a stale move leaves the client with the table that refused it", async () => {
    const table = openTable();
    const jo = await sitAt(table);
    const { client } = await follow(heldBack(table).transport);
    await jo.does({ type: "turn" });
    expect(await client.move(jo.seat, { type: "turn" })).toMatchObject({ code: "stale" });
    expect(client).toMatchObject({ table: jo.client.table, alarm: null });
  });

  test("a client that is over a thousand entries behind takes the table as it stands", async () => {
    const table = openTable("craps", { dice: "entered" });
    const watcher = await follow(heldBack(table).transport);
    const jo = await sitAt(table);
    for (const _ of range(1, 1000)) await jo.does({ type: "roll", dice: [3, 4] });
    await watcher.client.catchUp();
    expect(watcher.updates.at(-1)).toEqual({ type: "table", table: jo.client.table });
    expect(watcher.seqs()).toEqual([]);
  });

  test("with no socket it polls, says when that fails too, and misses nothing", async () => {
    const table = openTable();
    const line = heldBack(table);
    let isDown = false;
    const watcher = await follow({ ...line.transport, read: async () => (isDown ? LOST : table.read()) });
    const jo = await sitAt(table);
    line.follower.onLost();
    for (isDown of [false, true, false]) {
      await jo.does({ type: "turn" });
      await vi.advanceTimersByTimeAsync(2000);
      expect(watcher.client.status).toBe(isDown ? "lost" : "polling");
    }
    expect(watcher.seqs()).toEqual(range(2, 5));
  });

  test("a table of a later version calls for an update, and raises no alarm", async () => {
    const table = openTable();
    const later = { ...(await table.read()).table, protocol: 99 };
    expect(worded(await readTable({ read: async () => ({ table: later }) })).message).toContain("Update");
    const line = heldBack(table);
    const { client } = await follow(line.transport);
    line.follower.onMessage({ type: "entry", protocol: 99, entry: { seq: 2 } });
    expect(client).toMatchObject({ status: "outdated", alarm: null });
  });
});

describe("the checks", () => {
  const ownEntropy = (move, send) => send({ ...move, entropy: "the table's own" });

  test.for([
    ["first by the socket", (table) => table],
    ["in the reply alone", (table) => heldBack(table).transport],
  ])("catch a throw made with other entropy that comes %s, before it is given out", async ([, wrap]) => {
    const jo = await sitAt(meddled(wrap(openTable()), ownEntropy));
    await jo.does({ type: "turn" });
    expect(jo.checked().at(-1)).toMatchObject({ entry: { seq: 3 }, fault: "entropy", mine: false });
    expect(jo.client.alarm).toEqual({ fault: "entropy", seq: 3 });
    expect(await jo.client.until(() => true)).toBe(false);
  });

  test("catch a reply that passes off an earlier throw as this one", async () => {
    let first = null;
    const jo = await sitAt(meddled(openTable(), async (_, send) => (first ??= await send())));
    await turns(jo, 2);
    expect(jo.updates.at(-1)).toEqual({ type: "alarm", fault: "entropy", seq: 3 });
  });

  test("do not accuse a throw that the same seat made first from another tab", async () => {
    const table = openTable();
    const jo = await sitAt(table);
    const outrun = async (_, send) => (await jo.does({ type: "turn" })) ?? send();
    const other = await follow(meddled(table, outrun));
    expect(await other.client.move(jo.seat, { type: "turn" })).toMatchObject({ code: "stale" });
    expect(other.checked()).toMatchObject([{ fault: null, mine: false }]);
  });

  test.for([
    ["dice", "throw", ({ dice }) => dice.splice(0, 1, (dice[0] % 6) + 1)],
    ["payout", "result", (result) => Object.assign(result, { net: 5 })],
    ["link", "draw", (draw) => Object.assign(draw, { link: "0".repeat(64) })],
  ])("find the fault `%s` in an altered %s", async ([fault, type, alter]) => {
    const altering = async (_, send) => {
      const reply = await send();
      alter(reply.entry.events.find((event) => event.type === type));
      return reply;
    };
    const jo = await sitAt(meddled(heldBack(openTable()).transport, altering));
    await jo.does({ type: "turn" });
    expect(jo.client.alarm).toEqual({ fault, seq: 3 });
  });
});
