// Reading back what a table has done. A refusal is thrown here, since it can come in the middle of a long read.

import { audit, type Fault } from "../fair/audit.ts";
import { same } from "../maths/same.ts";
import { accepted } from "../refusal.ts";
import { emptyTable } from "../table/apply.ts";
import { type Beat, beatsOf } from "../table/beats.ts";
import { editionOf } from "../table/editions.ts";
import { type Entry, eventsOf } from "../table/log.ts";
import { settingsFrom, settingsOf } from "../table/settings.ts";
import type { Table } from "../table/table.ts";
import { readTable, type TableClient } from "./client.ts";
import { resending } from "./transport.ts";

type Source = Pick<TableClient, "transport" | "game" | "table">;

/** The entries after `after` up to `upTo`, a page at a time. */
async function* entriesBetween({ transport }: Source, after: number, upTo: number): AsyncGenerator<Entry[]> {
  for (let [last, more] = [after, true]; more && last < upTo; ) {
    const page = accepted(await resending(() => transport.log(last)));
    yield page.entries.slice(0, upTo - last);
    last += page.entries.length;
    more = page.more && page.entries.length > 0;
  }
}

export async function* beatsBetween(source: Source, after: number, upTo: number): AsyncGenerator<Beat[]> {
  const { game, transport, table: present } = source;
  let table: Table =
    after === 0 ? emptyTable(game, present.id, settingsOf(present)) : accepted(await readTable(transport, after));
  for await (const entries of entriesBetween(source, after, upTo)) {
    yield entries.flatMap((entry) => {
      const beats = beatsOf(game, table, entry);
      table = beats.at(-1)?.after ?? table;
      return beats;
    });
  }
}

export async function readBeats(source: Source, after: number, upTo: number): Promise<Beat[]> {
  const beats: Beat[] = [];
  for await (const page of beatsBetween(source, after, upTo)) beats.push(...page);
  return beats;
}

export type Verdict = { entries: number; throws: number } | { fault: Fault | "settings" | "record"; seq: number };

/** Judges the whole log again. The log must lead to the table in hand, since a sound log of another evening proves nothing. */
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
