import { onTestFinished } from "vitest";
import { readTable, TableClient } from "../../../core/client/client.ts";
import { memoryTransport } from "../../../core/client/memory.ts";
import { GAMES } from "../../../core/games/index.ts";
import { refuse } from "../../../core/refusal.ts";

export const LOST = refuse("unreachable");

export const openTable = (game = "craps", settings = {}) =>
  memoryTransport(GAMES[game], { game, clock: 0, ...settings });

/** A client, with all that it has given out. */
export async function follow(transport) {
  const table = await readTable(transport);
  const client = new TableClient(transport, GAMES[table.game], table);
  onTestFinished(() => client.close());
  const updates = [];
  client.subscribe((update) => updates.push(update));
  const checked = () => updates.filter(({ type }) => type === "entry");
  return { client, updates, checked, seqs: () => checked().map(({ entry }) => entry.seq) };
}

export async function sitAt(transport, name = "Jo") {
  const follower = await follow(transport);
  const seat = await follower.client.sit(name);
  return { ...follower, seat, does: (move) => follower.client.move(seat, move) };
}

/** The same table, where each move passes through `meddle`, with the way to send it on. */
export const meddled = (table, meddle) => ({
  ...table,
  move: (token, move) => meddle(move, (sent = move) => table.move(token, sent)),
});

/** The same table, whose socket holds back its entries for the test to deliver. */
export function heldBack(table) {
  const line = { held: [], follower: null };
  const follow = (follower) => {
    line.follower = follower;
    const onMessage = (message) => (message.type === "entry" ? line.held.push(message) : follower.onMessage(message));
    return table.follow({ ...follower, onMessage });
  };
  return Object.assign(line, { transport: { ...table, follow } });
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
