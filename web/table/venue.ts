import { request, urlOf } from "../../core/client/http.ts";
import { roomPath, tablePath } from "../../core/protocol/addresses.ts";
import type { RoomReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import type { RoomView } from "../../core/room/ledger.ts";
import type { Table } from "../../core/table/table.ts";
import { copyTokens, knownTokens, noteVisit, type Tokens, tokensAt } from "../visits.ts";

/** Where a table is kept: on the server, or in this browser. The page knows nothing else of the difference. */
export interface Venue {
  /** Other phones can come, so the table has links, reactions, proof, and people who manage it. */
  readonly isOnline: boolean;
  pathOf(table: string): string;
  /** A room's address, which leads to whichever of its tables is in play. */
  roomPathOf(room: string): string;
  readRoom(id: string): Promise<RoomView | Refusal>;
  /** Takes a match out of a room's score, as its owner. */
  strike(room: string, match: string, token: string | undefined): Promise<Refusal | undefined>;
  recordUrl(table: Table): string;
  /** The seats that this browser holds. */
  tokensAt(table: Table): Tokens;
  /** Every token of this browser's that may mean something at the table. */
  knownTokens(table: Table): string[];
  /** Updates the copy of those tokens that is kept apart from the page's storage, and gives what that copy holds. */
  copyTokens(table: Table): Promise<string[]>;
  /** The token for someone who has not sat here before. */
  newToken(table: Table, name: string): string;
  /** Remembers the table as it now is, and the tokens that have been gained or lost at it. */
  keep(table: Table, gained?: Tokens, lost?: readonly string[]): void;
}

export const SERVER: Venue = {
  isOnline: true,
  pathOf: tablePath,
  roomPathOf: roomPath,
  async readRoom(id) {
    const reply = await request<RoomReply>(location.origin, "readRoom", { params: { id } });
    return isRefusal(reply) ? reply : reply.room;
  },
  async strike(id, table, token) {
    const reply = await request<RoomReply>(location.origin, "strikeMatch", { params: { id, table }, token });
    return isRefusal(reply) ? reply : undefined;
  },
  recordUrl: ({ id }) => urlOf(location.origin, "readRecord", { params: { id } }),
  tokensAt: ({ id }) => tokensAt(id),
  knownTokens,
  copyTokens,
  newToken: (table) => noteVisit(table).spare,
  keep: noteVisit,
};

/** Where everyone has gone, once this table's match is over. */
export function nextPathAt(venue: Venue, { rematch, room }: Table): string | null {
  return rematch && (room ? venue.roomPathOf(room.id) : venue.pathOf(rematch));
}
