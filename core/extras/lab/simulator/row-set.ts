function hashOf(row: Float64Array): number {
  let hash = 0;
  for (let at = 0; at < row.length; at++)
    hash = (Math.imul(hash ^ (hash >>> 15) ^ (row[at] as number), 0x85ebca6b) + 1) | 0;
  return hash >>> 2;
}

/** Keeps each distinct row of numbers once, and numbers the rows from 1. Rows never written to take no memory. */
export class RowSet {
  /** Row n starts at n times the width. */
  readonly cells: Float64Array;
  /** The row to look up next. It is written in place, so that a look-up allocates nothing. */
  readonly draft: Float64Array;
  size = 0;
  readonly #most: number;
  /** A hash table of row numbers, never more than half full. */
  readonly #slots: Int32Array;

  constructor(width: number, most: number) {
    this.cells = new Float64Array((most + 1) * width);
    this.draft = new Float64Array(width);
    this.#most = most;
    this.#slots = new Int32Array(2 * most);
  }

  /** The number of the row that equals the draft. A new row is added, unless there is no room: then it gives 0. */
  findOrAdd(): number {
    const [draft, slots] = [this.draft, this.#slots];
    let slot = hashOf(draft) % slots.length;
    for (; slots[slot] !== 0; slot = (slot + 1) % slots.length) {
      if (this.#equalsDraft(slots[slot] as number)) return slots[slot] as number;
    }
    if (this.size === this.#most) return 0;
    slots[slot] = ++this.size;
    this.cells.set(draft, this.size * draft.length);
    return this.size;
  }

  #equalsDraft(row: number): boolean {
    const { draft, cells } = this;
    for (let at = 0; at < draft.length; at++) if (cells[row * draft.length + at] !== draft[at]) return false;
    return true;
  }
}
