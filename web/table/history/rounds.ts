import { signal } from "@preact/signals";
import type { TableClient } from "../../../core/client/client.ts";
import { readBeats } from "../../../core/client/past.ts";
import { type Beat, roundsOf, type ThrowBeat } from "../../../core/table/beats.ts";
import type { Table } from "../../../core/table/table.ts";

const ENTRIES_A_PAGE = 100;

export interface Round {
  /** From 1. */
  readonly number: number;
  /** The table before its first throw. That throw's entry is what the round's link knows it by. */
  readonly start: Table;
  readonly throws: readonly ThrowBeat[];
}

/** The rounds among these beats, as far as `shown` has shown them. */
export function roundsIn(beats: readonly Beat[], shown: Table): Round[] {
  return roundsOf(beats.filter(({ after }) => after.throws <= shown.throws)).flatMap((throws) => {
    const start = throws[0]?.before;
    return start ? { number: start.rounds + 1, start, throws } : [];
  });
}

/** The end of a log, as far back as it has been read. It outlasts its sheet, so that a reader keeps their place. */
export class LogTail {
  /** Every beat after entry `from`, up to entry `to`. */
  readonly read;
  readonly state = signal<"reading" | "read" | "failed">("reading");
  /** The round that was last replayed. */
  place: number | undefined;

  readonly #client: TableClient;
  #work = Promise.resolve();

  constructor(client: TableClient) {
    const { seq } = client.table;
    this.#client = client;
    this.read = signal<{ from: number; to: number; beats: readonly Beat[] }>({ from: seq, to: seq, beats: [] });
  }

  /** Newest first. The oldest may have begun on a page that has not been read, and waits for that. */
  rounds(shown: Table): Round[] {
    const { from, beats } = this.read.value;
    return roundsIn(beats, shown)
      .slice(from > 0 ? 1 : 0)
      .reverse();
  }

  readNewer(): void {
    this.#queue(async () => {
      const { from, to, beats } = this.read.peek();
      const { seq } = this.#client.table;
      if (seq > to) this.read.value = { from, to: seq, beats: [...beats, ...(await readBeats(this.#client, to, seq))] };
      if (this.rounds(this.#client.table).length === 0) await this.#readBack();
    });
  }

  readOlder(): void {
    this.#queue(() => this.#readBack());
  }

  async #readBack(): Promise<void> {
    const count = (): number => this.rounds(this.#client.table).length;
    for (const known = count(); count() === known && this.read.peek().from > 0; ) {
      const { from, to, beats } = this.read.peek();
      const earlier = Math.max(0, from - ENTRIES_A_PAGE);
      this.read.value = { from: earlier, to, beats: [...(await readBeats(this.#client, earlier, from)), ...beats] };
    }
  }

  #queue(read: () => Promise<void>): void {
    this.#work = this.#work.then(async () => {
      this.state.value = "reading";
      this.state.value = await read().then(
        () => "read" as const,
        () => "failed" as const,
      );
    });
  }
}
