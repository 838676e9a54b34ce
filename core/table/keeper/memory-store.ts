import type { Table } from "../table.ts";
import type { Row, Store } from "./store.ts";

/** For a table that ends with its page or process. Tables share most of their parts, so every one is kept. */
export class MemoryStore implements Store {
  readonly #rows: Row[] = [];

  /** Nothing outlives the keeper that opened it. */
  load(): undefined {}

  create(_secret: string, rows: readonly Row[]): void {
    this.#rows.push(...rows);
  }

  append(row: Row): void {
    this.#rows.push(row);
  }

  tableAt(seq: number): Table {
    const row = this.#rows[seq - 1];
    if (!row) throw new RangeError(`The log has no entry ${seq}`);
    return row.table;
  }

  entries(after: number, count: number): string[] {
    return this.#rows.slice(after, after + count).map((row) => row.json);
  }
}
