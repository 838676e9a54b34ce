import { GAMES } from "../../core/games/index.ts";
import { NOBODY, type Roster, type SeatKey } from "../../core/keeper/roster.ts";
import type { Row, Store, Stored } from "../../core/keeper/store.ts";
import { applyEntry } from "../../core/table/apply.ts";
import { editionOf, knowsEdition, knowsFormat } from "../../core/table/editions.ts";
import type { Entry } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";

/** A snapshot rides in its entry's row, since the platform bills rows and not bytes. */
const SNAPSHOT_EVERY = 16;

// Integer primary keys need no index, so each insert is billed as one row.
const SCHEMA = `
  CREATE TABLE meta (format INTEGER NOT NULL, secret TEXT NOT NULL, roster TEXT);
  CREATE TABLE seats (player TEXT NOT NULL, token_hash TEXT NOT NULL);
  CREATE TABLE log (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL, snapshot TEXT);
`;

/** Format 1 has no column for a roster. */
type Meta = { format: number; secret: string; roster: string | null };

/** A table's SQLite database. Secrets live apart from the log, so nothing that is read out can hold one. */
export class SqlStore implements Store {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  /** Loading creates no SQL table, so that a mistyped link stores no row. Run locally, workerd still makes a 4 kB file. */
  load(): Stored | undefined {
    if (this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'meta'").toArray().length === 0) return;
    const { format, secret, roster } = this.#sql.exec<Meta>("SELECT * FROM meta").one();
    if (!knowsFormat(format)) throw new Error(`This version cannot read a table stored in format ${format}`);
    const seats = this.#sql.exec<SeatKey & Record<string, string>>("SELECT player, token_hash AS tokenHash FROM seats");
    const table = this.tableAt(Number.MAX_SAFE_INTEGER);
    if (!knowsEdition(table)) throw new Error(`This version cannot play a table of edition ${table.edition}`);
    return {
      game: GAMES[table.game],
      secret,
      seats: seats.toArray(),
      roster: roster ? JSON.parse(roster) : NOBODY,
      table,
    };
  }

  create(secret: string, rows: readonly [Row, ...Row[]], roster?: Roster): void {
    this.#storage.transactionSync(() => {
      this.#sql.exec(SCHEMA);
      this.#sql.exec(
        "INSERT INTO meta VALUES (?, ?, ?)",
        editionOf(rows[0].table),
        secret,
        roster ? JSON.stringify(roster) : null,
      );
      for (const row of rows) this.#insert(row);
    });
  }

  /** An entry alone is one statement, which is atomic without the cost of a transaction. */
  append(row: Row): void {
    if (row.seat) this.#storage.transactionSync(() => this.#insert(row));
    else this.#insert(row);
  }

  saveRoster(roster: Roster): void {
    this.#sql.exec("UPDATE meta SET roster = ?", JSON.stringify(roster));
  }

  /** The table after entry `seq`: the nearest snapshot, and the few entries since. */
  tableAt(seq: number): Table {
    const rows = this.#sql.exec<{ entry: string; snapshot: string | null }>(
      `SELECT entry, snapshot FROM log WHERE seq <= ?1 AND seq >=
         (SELECT seq FROM log WHERE seq <= ?1 AND snapshot IS NOT NULL ORDER BY seq DESC LIMIT 1) ORDER BY seq`,
      seq,
    );
    const [first, ...tail] = rows.toArray();
    if (!first?.snapshot) throw new Error(`The log has no snapshot at or before entry ${seq}`);
    const snapshot: Table = JSON.parse(first.snapshot);
    const game = GAMES[snapshot.game];
    return tail.reduce((table, row) => applyEntry(game, table, JSON.parse(row.entry) as Entry), snapshot);
  }

  entries(after: number, count: number): string[] {
    const rows = this.#sql.exec<{ entry: string }>(
      "SELECT entry FROM log WHERE seq > ? ORDER BY seq LIMIT ?",
      after,
      count,
    );
    return rows.toArray().map((row) => row.entry);
  }

  #insert({ json, table, seat }: Row): void {
    const snapshot = table.seq % SNAPSHOT_EVERY === 1 ? JSON.stringify(table) : null;
    this.#sql.exec("INSERT INTO log VALUES (?, ?, ?)", table.seq, json, snapshot);
    if (seat) this.#sql.exec("INSERT INTO seats VALUES (?, ?)", seat.player, seat.tokenHash);
  }
}
