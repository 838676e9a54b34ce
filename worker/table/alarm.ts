import { deadlineOf, expiryOf } from "../../core/table/clock.ts";
import type { Table } from "../../core/table/table.ts";

/** The object's alarm is only a wake-up call: the truth is the table's stored deadline, which every event checks. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #armedFor: number | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  async load(): Promise<void> {
    this.#armedFor = await this.#storage.getAlarm();
  }

  /** The alarm has rung, or has been deleted with its table. */
  forget(): void {
    this.#armedFor = null;
  }

  /** Setting an alarm is billed as a row, so an earlier one is left to ring and is set again then. */
  arm(table: Table, now: number): void {
    const due = Math.max(deadlineOf(table) ?? expiryOf(table), now + 1);
    // An alarm that is overdue may have been given up on by the platform.
    if (this.#armedFor !== null && this.#armedFor > now && this.#armedFor <= due) return;
    // The output gate holds every reply until this write is done, and fails them if it fails.
    void this.#storage.setAlarm(due);
    this.#armedFor = due;
  }
}
