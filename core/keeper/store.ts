import { applyEntry, emptyTable } from "../table/apply.ts";
import type { Game } from "../table/game.ts";
import { settingsOf } from "../table/settings.ts";
import type { Table } from "../table/table.ts";
import { NOBODY, type OldRoster, type Roster, type SeatKey } from "./roster.ts";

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

/** A whole log in memory. Tables share most of their parts, so the one after every entry is kept. */
export class MemoryStore implements Store {
  readonly #game: Game;
  readonly #log: Pick<Row, "json" | "table">[] = [];
  #keys: Omit<Stored, "game" | "table"> = { secret: "", seats: [], roster: NOBODY };

  constructor(game: Game) {
    this.#game = game;
  }

  load(): Stored | undefined {
    const table = this.#log.at(-1)?.table;
    return table && { game: this.#game, ...this.#keys, table };
  }

  create(secret: string, rows: readonly Row[], roster: Roster = NOBODY): void {
    this.#keys = { secret, seats: [], roster };
    for (const row of rows) this.append(row);
  }

  append({ json, table, seat }: Row): void {
    this.#log.push({ json, table });
    if (seat) this.#keys = { ...this.#keys, seats: [...this.#keys.seats, seat] };
  }

  saveRoster(roster: Roster): void {
    this.#keys = { ...this.#keys, roster };
  }

  /** Takes in the entries that another keeper has made since the last one here, with what that keeper now holds. */
  catchUp({ secret, seats, roster, table: latest }: Omit<Stored, "game">, entries: readonly string[]): void {
    this.#keys = { secret, seats, roster };
    let table = this.#log.at(-1)?.table ?? emptyTable(this.#game, latest.id, settingsOf(latest));
    for (const json of entries) {
      table = applyEntry(this.#game, table, JSON.parse(json));
      this.#log.push({ json, table });
    }
  }

  tableAt(seq: number): Table {
    const row = this.#log[seq - 1];
    if (!row) throw new RangeError(`The log has no entry ${seq}`);
    return row.table;
  }

  entries(after: number, count: number): string[] {
    return this.#log.slice(after, after + count).map((row) => row.json);
  }
}
