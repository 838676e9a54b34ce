import type { Game } from "../table/game.ts";
import type { Table } from "../table/table.ts";
import type { OldRoster, Roster, SeatKey } from "./roster.ts";

/** An entry as JSON, the table after it, and the seat that it gave out. */
export interface Row {
  readonly json: string;
  readonly table: Table;
  readonly seat?: SeatKey | undefined;
}

export interface Stored {
  readonly game: Game;
  readonly secret: string;
  readonly seats: readonly SeatKey[];
  readonly roster: Roster | OldRoster;
  readonly table: Table;
}

/** Where a keeper writes. Every call is whole or throws, and none waits, so that no other action can come between. */
export interface Store {
  load(): Stored | undefined;
  create(secret: string, rows: readonly [Row, ...Row[]], roster?: Roster): void;
  append(row: Row): void;
  saveRoster(roster: Roster): void;
  /** The table after entry `seq`. */
  tableAt(seq: number): Table;
  /** Entries as JSON, oldest first. */
  entries(after: number, count: number): string[];
}
