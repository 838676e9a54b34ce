import { onTestFinished, vi } from "vitest";
import { readTable, TableClient } from "../../core/client/client.ts";
import { memoryTransport } from "../../core/client/memory.ts";
import { GAMES } from "../../core/games/index.ts";
import { loadGame } from "../../web/games/index.ts";
import { pace } from "../../web/stage/scene.ts";
import { Session } from "../../web/table/session.ts";
import { SERVER } from "../../web/table/venue.ts";
import { loadWords } from "../../web/words/index.ts";

/** A table in memory, with real dice unless told. The page takes it for one on the server. */
export const openTable = (game, settings = {}) =>
  memoryTransport(GAMES[game], { game, dice: "entered", clock: 0, ...settings });

/** This browser at a table, as after a load of its page. Each name then sits down. */
export async function visit(transport, ...names) {
  await loadWords();
  pace.value = "instant";
  const table = await readTable(transport, "last-throw");
  const game = await loadGame(table.game);
  const session = new Session(game, new TableClient(transport, game.rules, table), SERVER);
  onTestFinished(() => session.close());
  await session.arrive();
  for (const name of names) await session.seats.sit(name);
  await shown(session);
  return session;
}

/** Waits until the page has shown all that its client has. */
export const shown = (session) =>
  vi.waitUntil(() => session.table.seq === session.client.table.seq && !session.scene.stage.busy.value, {
    interval: 5,
    timeout: 20_000,
  });

export async function roll(session, ...dice) {
  await session.throw("roll", { dice });
  await shown(session);
}
