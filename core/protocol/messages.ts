import type { RoomView } from "../room/ledger.ts";
import { deadlineOf } from "../table/clock.ts";
import { editionOf } from "../table/editions.ts";
import type { Game, Turn } from "../table/game.ts";
import type { Entry } from "../table/log.ts";
import type { MOVES } from "../table/moves.ts";
import type { PlayerId, Table } from "../table/table.ts";

export const TOKEN = /^[A-Za-z0-9._~-]{32,128}$/;
/** A client's own name for itself, and the count of the moves that it has sent. */
export const SERIAL = /^[\w-]{8,32}\.\d{1,9}$/;
/** How many tokens a request may ask about, and how many a room's cookie holds within a cookie's 4 kB. */
export const MOST_TOKENS = { asked: 100, inCookie: 24 } as const;
export const REACTIONS = ["👏", "😂", "😱", "🔥", "😭", "🙏"] as const;
export const HEARTBEAT = { ask: "ping", answer: "pong", everyMs: 10_000 } as const;
/** Watchers are counted up to here, so that a crowd's comings and goings are not broadcast to the crowd. */
export const WATCHERS_COUNTED = 20;

export type Reaction = (typeof REACTIONS)[number];

/** What anyone may see. It is the whole state, since no secret is ever part of that. */
export interface TableView extends Table {
  readonly protocol: number;
  readonly turn: Turn & { readonly deadline: number | null };
}

export function viewOf(game: Game, table: Table): TableView {
  return { ...table, protocol: editionOf(table), turn: { ...game.turn(table), deadline: deadlineOf(table) } };
}

export const tableIn = ({ protocol, turn, ...table }: TableView): Table => table;

export interface TableReply {
  readonly table: TableView;
}

export interface SeatReply extends TableReply {
  readonly playerId: PlayerId;
  readonly token: string;
}

export interface ActionReply extends TableReply {
  readonly entry: Entry | null;
}

export interface TurnReply {
  readonly turn: TableView["turn"];
  readonly actions: readonly (typeof MOVES)[number][];
  readonly playerId: PlayerId | null;
}

export interface LogReply {
  readonly entries: readonly Entry[];
  readonly more: boolean;
}

export interface RoomReply {
  readonly room: RoomView;
}

/** Someone whom a room knows, by the name that they last had. */
export interface Person {
  /** Tells namesakes apart in a `PersonChange`. */
  readonly id: string;
  readonly name: string;
  readonly banned: boolean;
}

/** With no `id` it is meant for everyone who has the name. */
export type PersonChange = Omit<Person, "id"> & { readonly id?: string | undefined };

/** A token that has a seat at the table, has had one in its room, or has asked for one. */
export interface KnownToken {
  readonly token: string;
  readonly name: string;
  readonly playerId: PlayerId | null;
  readonly claimId?: string;
  readonly owner: boolean;
  readonly banned: boolean;
}

export interface SeatsReply {
  readonly seats: readonly KnownToken[];
  /** Of those who have sat in the room, but not at this table. */
  readonly names: readonly string[];
}

export interface PeopleReply {
  readonly people: readonly Person[];
}

export interface Presence {
  readonly players: readonly PlayerId[];
  readonly watchers: number;
}

export type ServerMessage = { readonly protocol: number } & (
  | { readonly type: "entry"; readonly entry: Entry }
  | { readonly type: "table"; readonly table: TableView }
  | ({ readonly type: "presence"; readonly now: number } & Presence)
  /** A match has been struck out of the room's score. No entry shows that. */
  | { readonly type: "score" }
  | { readonly type: "reaction"; readonly player: PlayerId; readonly emoji: Reaction }
);

export type ClientMessage =
  { readonly type: "hello"; readonly tokens: readonly string[] } | { readonly type: "react"; readonly emoji: Reaction };

/** The close code of a socket whose table has been deleted. */
export const TABLE_GONE = 4404;
