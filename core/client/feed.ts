import { audit, type Fault } from "../fair/audit.ts";
import { begin } from "../table/apply.ts";
import { type Beat, beatsOf } from "../table/beats.ts";
import type { Game } from "../table/game.ts";
import { type Entry, eventsOf } from "../table/log.ts";
import type { PlayerId, Table } from "../table/table.ts";

/** `entropy` means that a throw that this client asked for was not made with its randomness. */
export type ClientFault = Fault | "entropy";

/** An entry in its turn, judged again by the rules. */
export interface Checked {
  readonly entry: Entry;
  /** The entry throw by throw, each with the table before and after it. */
  readonly beats: readonly Beat[];
  readonly fault: ClientFault | null;
  /** It was thrown with this client's randomness. */
  readonly mine: boolean;
}

/** A throw that has been asked for. `seq` is its entry, once the table has said that it was made. */
interface Asked {
  readonly by: PlayerId;
  readonly entropy: string;
  readonly seq?: number;
}

/** Takes entries in any order, from the socket, replies and the log, and gives each out once, in order, checked. */
export class Feed {
  table: Table;
  readonly #game: Game;
  readonly #onEntry: (checked: Checked) => void;
  readonly #early = new Map<number, Entry>();
  /** Randomness that was sent and has not been seen in a draw. It outlasts a lost reply. */
  readonly #unused = new Set<string>();
  #asked: Asked | undefined;

  constructor(game: Game, table: Table, onEntry: (checked: Checked) => void) {
    this.#game = game;
    this.table = table;
    this.#onEntry = onEntry;
  }

  /** The last entry in hand with none missing before it, given out or not. */
  get last(): number {
    let { seq } = this.table;
    while (this.#early.has(seq + 1)) seq++;
    return seq;
  }

  add(entry: Entry): void {
    if (entry.seq > this.table.seq && !this.#early.has(entry.seq)) this.#early.set(entry.seq, entry);
    this.#drain();
  }

  /** Takes a table on trust, in place of a backlog that is too long. */
  jump(table: Table): void {
    this.table = table;
    this.#early.clear();
    this.#unused.clear();
  }

  askThrow(by: PlayerId, entropy: string): void {
    this.#asked = { by, entropy };
    this.#unused.add(entropy);
  }

  /** `seq` is the entry that the table says it made. False if that entry has gone by without our randomness. */
  answerThrow(seq: number | undefined): boolean {
    const asked = this.#asked;
    this.#asked = asked && seq !== undefined ? { ...asked, seq } : undefined;
    const wasMissed = this.#isOwed(this.table.seq);
    this.#drain();
    return !wasMissed;
  }

  #isOwed(seq: number): boolean {
    const asked = this.#asked;
    return asked?.seq !== undefined && asked.seq <= seq && this.#unused.delete(asked.entropy);
  }

  #drain(): void {
    for (let entry = this.#next(); entry; entry = this.#next()) {
      const audited = audit(this.#game, this.table, entry);
      const mine = this.#unused.delete(entropyOf(entry));
      const fault = typeof audited === "string" ? audited : this.#isOwed(entry.seq) ? "entropy" : null;
      this.#early.delete(entry.seq);
      const beats = this.#beatsOf(entry);
      this.table = beats.at(-1)?.after ?? begin(this.table, entry);
      this.#onEntry({ entry, beats, fault, mine });
    }
  }

  /** A throw for my seat with other randomness is a cheat or my other tab, and waits until the reply says which. */
  #next(): Entry | undefined {
    const entry = this.#early.get(this.table.seq + 1);
    const asked = this.#asked;
    if (!entry || !asked || asked.seq !== undefined) return entry;
    const { action } = entry;
    const isMySeats = (action?.type === "roll" || action?.type === "turn") && action.by === asked.by;
    return isMySeats && !this.#unused.has(entropyOf(entry)) ? undefined : entry;
  }

  /** What the table claims is followed even when it is false, as far as it makes sense at all. */
  #beatsOf(entry: Entry): Beat[] {
    try {
      return beatsOf(this.#game, this.table, entry);
    } catch {
      return [];
    }
  }
}

const entropyOf = ({ events }: Entry): string => eventsOf(events, "draw")[0]?.entropy ?? "";
