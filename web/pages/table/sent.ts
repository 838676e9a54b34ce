// A table that the server has already sent, with the page or on opening a room. Using it saves a round trip or two.
import { type TableView, tableIn } from "../../../core/protocol/messages.ts";
import { knowsProtocol } from "../../../core/table/editions.ts";
import type { Table } from "../../../core/table/table.ts";

let sent: TableView | null = JSON.parse(document.querySelector<HTMLMetaElement>("meta[name=table]")?.content ?? "null");

/** Whether the sent table is one that this page has just opened and sat down at. */
let isJustOpened = false;

export function keepOpened(table: TableView): void {
  sent = table;
  isJustOpened = true;
}

/** Which table is in play in a room, if that is the one that was sent. */
export const sentFor = (room: string): { table: string } | undefined =>
  sent?.room?.id === room ? { table: sent.id } : undefined;

/** The sent table is given only once, since it would be out of date at a second visit. */
export function takeSent(id: string): { table: Table; isJustOpened: boolean } | undefined {
  const table = sent;
  sent = null;
  return table?.id === id && knowsProtocol(table) ? { table: tableIn(table), isJustOpened } : undefined;
}
