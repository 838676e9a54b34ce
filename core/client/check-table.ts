import { audit, type Fault } from "../fair/audit.ts";
import { same } from "../maths/same.ts";
import { emptyTable } from "../table/apply.ts";
import { editionOf } from "../table/editions.ts";
import { eventsOf } from "../table/log.ts";
import { settingsFrom, settingsOf } from "../table/settings.ts";
import type { TableClient } from "./client.ts";
import { entriesBetween } from "./past.ts";

export type Verdict = { entries: number; throws: number } | { fault: Fault | "settings" | "record"; seq: number };

/** Judges the whole log again. It must lead to the table in hand, since a sound log of another evening proves nothing. */
export async function checkTable(client: TableClient, onProgress: (share: number) => void): Promise<Verdict> {
  const { game, table: seen } = client;
  const settings = settingsOf(seen);
  if (!same(settingsFrom(game, settings, editionOf(settings)), settings)) return { fault: "settings", seq: 1 };

  let table = emptyTable(game, seen.id, settings);
  let throws = 0;
  for await (const entries of entriesBetween(client, 0, seen.seq)) {
    for (const entry of entries) {
      const after = audit(game, table, entry);
      if (typeof after === "string") return { fault: after, seq: table.seq + 1 };
      table = after;
      throws += eventsOf(entry.events, "throw").length;
    }
    onProgress(table.seq / seen.seq);
  }
  return same(table, seen) ? { entries: table.seq, throws } : { fault: "record", seq: table.seq };
}
