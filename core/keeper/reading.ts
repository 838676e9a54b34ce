import { editionOf } from "../table/editions.ts";
import type { Table } from "../table/table.ts";
import type { Store } from "./store.ts";

/** How many entries are read at once. */
export const PAGE = 250;
/** How far back a joining page is sent to see the last throw. */
const LAST_THROW_REACH = 50;

/** An entry's number, or the entry before the last throw. */
export type Moment = number | "last-throw";

export function tableAsOf(store: Store, table: Table, moment: Moment = table.seq): Table {
  const seq = moment === "last-throw" ? beforeLastThrow(table) : moment;
  return seq < table.seq ? store.tableAt(seq) : table;
}

function beforeLastThrow({ seq, lastThrow }: Table): number {
  return lastThrow && seq - lastThrow.seq < LAST_THROW_REACH ? lastThrow.seq - 1 : seq;
}

/** A `LogReply` as JSON, made without parsing its entries. */
export function logPage(store: Store, table: Table, after: number): string {
  return `{"entries":[${store.entries(after, PAGE)}],"more":${after + PAGE < table.seq}}`;
}

/** The record up to this table's last entry, one entry a line. A page is read only when the last has been taken. */
export function* recordPieces(store: Store, table: Table): Generator<string, void> {
  const { id, seq } = table;
  yield `{"format":${editionOf(table)},"id":"${id}","entries":[`;
  for (let after = 0; after < seq; after += PAGE) {
    yield (after === 0 ? "\n" : ",\n") + store.entries(after, Math.min(PAGE, seq - after)).join(",\n");
  }
  yield "\n]}\n";
}
