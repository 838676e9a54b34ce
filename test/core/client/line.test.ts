// What `move()` says must be what happened, whatever the line does to its requests and replies.
import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { openInMemory } from "../../../core/client/connect.ts";
import { follow, heldBack, LOST, openTable, range, sitAt } from "./support.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function patiently(promise) {
  let isSettled = false;
  void promise.finally(() => (isSettled = true));
  while (!isSettled) await vi.advanceTimersByTimeAsync(1200);
  return promise;
}

/** A line with no socket. Each request meets the next of `fates`, and after those it is sound. */
function faulty(table, fates) {
  const late = [];
  const serials = new Set();
  async function carry(send) {
    const fate = fates.shift();
    if (fate === "delayed" || fate === "doubled") late.push(send);
    if (fate === "lost" || fate === "delayed") return LOST;
    const reply = await send();
    return fate === "unanswered" ? LOST : reply;
  }
  const transport = {
    ...heldBack(table).transport,
    read: (at) => carry(() => table.read(at)),
    log: (after) => carry(() => table.log(after)),
    move: (token, move) => serials.add(move.serial) && carry(() => table.move(token, move)),
  };
  return { transport, serials, deliverLate: () => Promise.all(late.splice(0).map((send) => send())) };
}

async function onFaultyLine(game) {
  const table = openTable(game, { chips: 100_000 });
  const { seat, does, client: direct } = await sitAt(table);
  const fates = [];
  const line = faulty(table, fates);
  const { client } = await follow(line.transport);
  return { ...line, table, fates, client, direct, does, move: (move) => patiently(client.move(seat, move)) };
}

describe("after a lost reply", () => {
  test("two throws are reported only if two were made", async () => {
    const { fates, move, direct } = await onFaultyLine("casino-craps");
    fates.push("unanswered", "sound", "lost");
    const first = await move({ type: "roll" });
    fates.splice(0, Infinity, "lost");
    expect([first, await move({ type: "roll" }), direct.table.throws]).toEqual([undefined, undefined, 2]);
  });

  test("a bet that was played is not called stale", async () => {
    const table = openTable("casino-craps");
    const jo = await sitAt(table);
    let tries = 0;
    async function move(token, sent) {
      const reply = await table.move(token, sent);
      return tries++ > 0 ? reply : ((await jo.does({ type: "roll" })) ?? LOST);
    }
    const { client } = await follow({ ...heldBack(table).transport, move });
    expect(await patiently(client.move(jo.seat, { type: "bet", bets: { field: 5 } }))).toBeUndefined();
    expect(client.table.players[0].net).not.toBe(0);
  });
});

test("a bet that lands after its resend, and after it was taken down, stays down", async () => {
  const { fates, move, deliverLate, direct } = await onFaultyLine("casino-craps");
  fates.push("delayed");
  await move({ type: "bet", bets: { field: 500 } });
  await move({ type: "bet", bets: { field: 0 } });
  await deliverLate();
  expect(direct.table.players[0].bets).toEqual({});
});

test("on any line, a move that is reported shows in the table, one that is refused never does, and none comes twice or late", async () => {
  const fate = fc.constantFrom("sound", "lost", "unanswered", "delayed", "doubled");
  const step = fc.record({
    kind: fc.constantFrom("roll", "bet", "bet"),
    fates: fc.array(fate, { maxLength: 9, size: "max" }),
    before: fc.constantFrom("nothing", "late requests land", "another tab throws"),
  });
  const said = { made: 0, refused: 0, unknown: 0 };
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
    const { fates, move, deliverLate, does, client, direct, table, serials } = await onFaultyLine("casino-craps");
    const verdicts = [];
    for (const [index, step] of steps.entries()) {
      if (step.before === "late requests land") await deliverLate();
      if (step.before === "another tab throws") await does({ type: "roll" });
      fates.splice(0, Infinity, ...step.fates);
      // Each amount is new, so each bet that is played makes an entry.
      const refusal = await move(step.kind === "roll" ? { type: "roll" } : { type: "bet", bets: { field: index + 1 } });
      verdicts.push({
        verdict: refusal ? (refusal.code === "unavailable" ? "unknown" : "refused") : "made",
        seen: client.table.seq,
      });
    }
    await deliverLate();
    for (const each of [client, direct]) each.close();

    const { entries } = await table.log(0);
    const own = entries.filter(({ action }) => serials.has(action.serial));
    const counts = own.map(({ action }) => Number(action.serial.split(".")[1]));
    expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
    for (const [index, { verdict, seen }] of verdicts.entries()) {
      const entry = own[counts.indexOf(index + 1)];
      if (verdict === "made") expect(entry.seq).toBeLessThanOrEqual(seen);
      if (verdict === "refused") expect(entry).toBeUndefined();
      said[verdict]++;
    }
    expect(client.alarm).toBeNull();
  });
  await fc.assert(property, { seed: 20, numRuns: 80 });
  expect(Math.min(...Object.values(said))).toBeGreaterThan(10);
});

test("a phone that has seated a dozen in turn greets the table as those who are still there", async () => {
  const table = openTable();
  const hellos = [];
  const listening = (follower) => ({ ...table.follow(follower), send: ({ tokens }) => hellos.push(tokens) });
  const { client } = await follow({ ...table, follow: listening });
  const host = await client.sit("Host");
  for (const number of range(1, 11)) {
    const seat = await client.sit(`Guest ${number}`);
    await client.move(seat, { type: "remove", player: seat.id });
  }
  const last = await client.sit("Last");
  expect(hellos.at(-1)).toEqual([host.token, last.token]);
});

test("openInMemory refuses an unknown option by name", async () => {
  await expect(openInMemory({ game: "craps", bankroll: 7 })).rejects.toThrow('has no option "bankroll"');
});
