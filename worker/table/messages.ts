// What a socket may say, and what it is told.
import * as z from "zod";
import type { Keeper } from "../../core/keeper/keeper.ts";
import { PAGE } from "../../core/keeper/reading.ts";
import { type ClientMessage, REACTIONS, type ServerMessage } from "../../core/protocol/messages.ts";
import { editionOf } from "../../core/table/editions.ts";
import type { Table } from "../../core/table/table.ts";

const ClientMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), tokens: z.array(z.string()) }),
  z.object({ type: z.literal("react"), emoji: z.enum(REACTIONS) }),
]);

/** Null for anything else, which is passed over: a newer page may know more kinds. */
export function readMessage(text: string): ClientMessage | null {
  try {
    return ClientMessageSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

type WithoutProtocol<Message> = Message extends unknown ? Omit<Message, "protocol"> : never;

export function writeMessage(table: Table, message: WithoutProtocol<ServerMessage>): string {
  return JSON.stringify({ ...message, protocol: editionOf(table) });
}

/** Wraps an entry that is already JSON. */
export const entryMessage = (table: Table, json: string): string =>
  `{"type":"entry","protocol":${editionOf(table)},"entry":${json}}`;

const LONGEST_BACKLOG = 1000;

/**
 * What a new socket is sent to bring it up to date: the entries after `after`, or the table if they are too many or
 * take more than `room` characters. A client that claims to be ahead is set right too.
 */
export function backlogOf(keeper: Keeper, after: number, room: number): string[] {
  const { store, table } = keeper;
  const whole = (): string[] => [writeMessage(table, { type: "table", table: keeper.view() })];
  if (after > table.seq || after < table.seq - LONGEST_BACKLOG) return whole();
  const messages: string[] = [];
  let left = room;
  for (let seq = after; seq < table.seq; seq += PAGE) {
    for (const json of store.entries(seq, PAGE)) {
      left -= json.length;
      if (left < 0) return whole();
      messages.push(entryMessage(table, json));
    }
  }
  return messages;
}
