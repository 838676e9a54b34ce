import type { Ledger } from "../../core/room/ledger.ts";
import { FORMAT, knowsFormat } from "../../core/table/editions.ts";

/** A room's SQLite database, which is one row. */
export class LedgerStore {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  /** Loading creates no SQL table, so that a mistyped link stores no row. Run locally, workerd still makes a 4 kB file. */
  load(): Ledger | undefined {
    if (this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'room'").toArray().length === 0) return;
    const { format, ledger } = this.#sql.exec<{ format: number; ledger: string }>("SELECT * FROM room").one();
    if (!knowsFormat(format)) throw new Error(`This version cannot read a room stored in format ${format}`);
    return JSON.parse(ledger);
  }

  create(ledger: Ledger): void {
    this.#storage.transactionSync(() => {
      this.#sql.exec("CREATE TABLE room (format INTEGER NOT NULL, ledger TEXT NOT NULL)");
      this.#sql.exec("INSERT INTO room VALUES (?, ?)", FORMAT, JSON.stringify(ledger));
    });
  }

  save(ledger: Ledger): void {
    this.#sql.exec("UPDATE room SET ledger = ?", JSON.stringify(ledger));
  }
}
