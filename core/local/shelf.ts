import type { Stored } from "../keeper/store.ts";
import type { Ledger } from "../room/ledger.ts";

/** The version of a `Head`. The entries have the format of their table's edition. */
export const HEAD_FORMAT = 1;

/** All that is kept of a table beside its entries. This is a stored format: test/fixtures/here holds it. */
export interface Head extends Omit<Stored, "game"> {
  readonly format: number;
  /** The table's id, or the name of the lesson or bout that it serves. */
  readonly key: string;
  /** Each person's token, with the name that they last had. It is handed on from match to match. */
  readonly people: Readonly<Record<string, string>>;
  /** The evening's score before this match. A lesson or a bout is part of no evening. */
  readonly ledger: Ledger | null;
}

/** A table's head, with the last of its entries as JSON. */
export interface Saved {
  readonly head: Head;
  readonly entries: readonly string[];
}

/** Storage that outlasts the page and is shared by all its tabs. Any call may fail, and then has changed nothing. */
export interface Shelf {
  /**
   * Hands `work` a table with its entries after `after`, and stores what that returns. No other tab can write
   * between the two, which is all the locking that there is.
   */
  update(key: string, after: number, work: (found: Saved | undefined) => readonly Saved[]): Promise<void>;
  heads(): Promise<Head[]>;
  /** Each goes only if its key still holds that very table. */
  remove(heads: readonly Head[]): Promise<void>;
}

/** Tries each call once more if it fails, so `work` may run twice. Safari drops its connection in the background. */
export function retrying(shelf: Shelf): Shelf {
  const twice = <Result>(call: () => Promise<Result>): Promise<Result> => call().catch(call);
  return {
    update: (key, after, work) => twice(() => shelf.update(key, after, work)),
    heads: () => twice(() => shelf.heads()),
    remove: (heads) => twice(() => shelf.remove(heads)),
  };
}

/** How many evenings are kept beside those played in company, and how many tables of each evening. */
export const KEPT = { evenings: 20, tables: 21 } as const;

/** One room's tables: the one in play, and then the earlier ones, latest first. */
export type Evening = readonly [Head, ...Head[]];

/** The last to be played at comes first. */
export function eveningsIn(heads: readonly Head[]): Evening[] {
  const isOver = ({ table }: Head): number => Number(table.rematch !== null);
  const evenings = new Map<string, Evening>();
  for (const head of heads.toSorted((a, b) => isOver(a) - isOver(b) || b.table.time - a.table.time)) {
    const earlier = head.ledger && evenings.get(head.ledger.id);
    if (head.ledger) evenings.set(head.ledger.id, earlier ? [...earlier, head] : [head]);
  }
  return [...evenings.values()];
}

const hasThrow = (evening: Evening): boolean => evening.some(({ table }) => table.throws > 0);

/** The score is looked at too, since it outlasts the evening's first tables. */
const hadCompany = (evening: Evening): boolean =>
  evening.some(({ table, ledger }) =>
    [table.players, ledger?.scores ?? []].some((people) => people.filter(({ computer }) => !computer).length > 1),
  );

/** The tables to delete to make room. An evening played in company is never among them, and unplayed ones go first. */
export function surplusOf(evenings: readonly Evening[]): Head[] {
  const spare = evenings.filter((evening) => !(hasThrow(evening) && hadCompany(evening)));
  const dropped = spare.toSorted((a, b) => Number(hasThrow(b)) - Number(hasThrow(a))).slice(KEPT.evenings);
  return evenings.flatMap((evening) => evening.slice(dropped.includes(evening) ? 0 : KEPT.tables));
}
