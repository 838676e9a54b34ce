// Reading back what a table has done. A refusal is thrown here, since it can come in the middle of a long read.
import { accepted } from "../refusal.ts";
import { emptyTable } from "../table/apply.ts";
import { type Beat, beatsOf } from "../table/beats.ts";
import type { Entry } from "../table/log.ts";
import { settingsOf } from "../table/settings.ts";
import type { Table } from "../table/table.ts";
import { readTable, type TableClient } from "./client.ts";
import { resending } from "./resend.ts";

type Source = Pick<TableClient, "transport" | "game" | "table">;

/** The entries after `after` up to `upTo`, a page at a time. */
export async function* entriesBetween({ transport }: Source, after: number, upTo: number): AsyncGenerator<Entry[]> {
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
