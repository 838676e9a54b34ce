import type { Ledger } from "../../core/room/ledger.ts";
import { EDITION, knowsFormat } from "../../core/table/editions.ts";

/** A room's SQLite database, which is one row. */
export class LedgerStore {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Loading creates no SQL table, so that a mistyped link stores no row. Run locally, workerd still makes a 4 kB file. */
  load(): Ledger | undefined {
    if (this.#storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'room'").toArray().length === 0) return;
    const { format, ledger } = this.#storage.sql.exec<{ format: number; ledger: string }>("SELECT * FROM room").one();
    if (!knowsFormat(format)) throw new Error(`This version cannot read a room stored in format ${format}`);
    return JSON.parse(ledger);
  }

  create(ledger: Ledger): void {
    this.#storage.transactionSync(() => {
      this.#storage.sql.exec("CREATE TABLE room (format INTEGER NOT NULL, ledger TEXT NOT NULL)");
      this.#storage.sql.exec("INSERT INTO room VALUES (?, ?)", EDITION, JSON.stringify(ledger));
    });
  }

  save(ledger: Ledger): void {
    this.#storage.sql.exec("UPDATE room SET ledger = ?", JSON.stringify(ledger));
  }
}
