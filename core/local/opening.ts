import { GAMES } from "../games/index.ts";
import { Keeper, type Opening } from "../keeper/keeper.ts";
import { MemoryStore, type Store } from "../keeper/store.ts";
import { randomId, randomText } from "../protocol/id.ts";
import { accepted } from "../refusal.ts";
import { newLedger } from "../room/ledger.ts";
import { applyEntry } from "../table/apply.ts";
import { hashText } from "../table/chains.ts";
import type { Entry, Event } from "../table/log.ts";
import { type AskedSettings, settingsFrom } from "../table/settings.ts";
import { HEAD_FORMAT, type Head, type Saved } from "./shelf.ts";

/** Who sits down when a table opens. */
export interface Party extends Pick<Opening, "computers"> {
  readonly names: readonly string[];
}

/** What a head holds beside what the keeper stores. */
export type Label = Pick<Head, "key" | "people" | "ledger">;

export function savedFrom(store: Store, { key, people, ledger }: Label, after: number): Saved {
  const stored = store.load();
  if (!stored) throw new Error("A table that has not been opened cannot be saved");
  const { game: _, ...kept } = stored;
  return { head: { format: HEAD_FORMAT, key, ...kept, people, ledger }, entries: store.entries(after, Infinity) };
}

/** Books events that no action caused, for play that was saved without a log. Such a table has no record to check. */
export function withEvents({ head, entries }: Saved, events: readonly Event[]): Saved {
  if (events.length === 0) return { head, entries };
  const entry: Entry = { seq: head.table.seq + 1, time: head.table.time, action: { type: "open" }, events };
  const table = applyEntry(GAMES[head.table.game], head.table, entry);
  return { head: { ...head, table }, entries: [...entries, JSON.stringify(entry)] };
}

export function opened(opening: Opening, label: Label): Saved {
  const game = GAMES[opening.settings.game];
  const store = new MemoryStore(game);
  Keeper.open(game, store, opening, Date.now());
  return savedFrom(store, label, 0);
}

/** A new table. With no `key` it begins an evening, which is a room that never leaves the browser. */
export function newTable(asked: AskedSettings, { names, computers = [] }: Party, key?: string): Saved {
  const settings = accepted(settingsFrom(GAMES[asked.game], { ...asked, clock: 0 }));
  const id = randomId();
  const people = Object.fromEntries(names.map((name) => [randomText(), name]));
  const guests = Object.entries(people).map(([token, name]) => ({ name, tokenHash: hashText(token) }));
  const room = key ? undefined : { id: randomId(), name: "Dicehall", locked: false };
  const label = { key: key ?? id, people, ledger: room ? newLedger(room.id, id) : null };
  return opened({ id, settings, guests, computers, room }, label);
}
