import { keeperTransport } from "../client/memory.ts";
import type { Transport } from "../client/transport.ts";
import { GAMES } from "../games/index.ts";
import { Keeper } from "../keeper/keeper.ts";
import { MemoryStore } from "../keeper/store.ts";
import { randomText } from "../protocol/id.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { afterMatch, type Ledger } from "../room/ledger.ts";
import { type SettingsChange, settingsAfter } from "../table/settings.ts";
import { isFinished, type PlayerId } from "../table/table.ts";
import { type Label, opened, savedFrom } from "./opening.ts";
import type { Head, Saved, Shelf } from "./shelf.ts";

/** What a table needs of the browser tab that keeps it. */
export interface Tab {
  readonly shelf: Shelf;
  /** Something could not be stored, and lives only in this tab for now. */
  onUnsaved(): void;
  /** Something was stored, so what could not be stored before is worth another try. */
  onSaved(): void;
  /** Takes a new table into this tab's care. */
  adopt(saved: Saved): LocalTable;
}

/**
 * A table kept in the browser: the usual keeper over a log in memory, with a shelf behind it. Each request first takes
 * in what other tabs have shelved, and is answered only once its own entries are shelved too.
 */
export class LocalTable {
  readonly transport: Transport;
  readonly store: MemoryStore;
  keeper: Keeper;

  readonly #tab: Tab;
  #label: Label;
  /** The head that the shelf held when this tab last saw it. */
  #shelved: Head | undefined;
  /** The rematch, which is shelved in one step with the entry that leads to it. */
  #next: LocalTable | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(tab: Tab, saved: Saved, isShelved: boolean) {
    this.#tab = tab;
    this.#label = saved.head;
    this.#shelved = isShelved ? saved.head : undefined;
    this.store = new MemoryStore(GAMES[saved.head.table.game]);
    this.keeper = this.#takeIn(saved);
    this.transport = keeperTransport(this);
  }

  get head(): Head {
    return this.#savedAfter(Infinity).head;
  }

  /** This browser holds every person's seat. */
  get tokens(): Record<PlayerId, string> {
    const seats = Object.keys(this.#label.people).map((token) => [this.keeper.playerWith(token)?.id, token]);
    return Object.fromEntries(seats.filter(([player]) => player));
  }

  /** The token for someone who is new to the evening. */
  newToken(name: string): string {
    const token = randomText();
    this.#label = { ...this.#label, people: { ...this.#label.people, [token]: name } };
    return token;
  }

  /** Runs `work` on the table as it now stands in any tab, and settles once what it did is stored. */
  inTurn<Reply>(work: () => Reply): Promise<Reply | Refusal> {
    const reply = this.#queue.then(() => this.#throughShelf(work));
    this.#queue = reply.catch(() => undefined);
    return reply;
  }

  /** Opens the table that follows this one, and gives its id. It is called in turn. */
  openRematch(by: PlayerId, change: SettingsChange): string | Refusal {
    const { table, game } = this.keeper;
    const { people, ledger } = this.head;
    if (!ledger) return refuse("noRoute");
    const settings = settingsAfter(GAMES, table, { ...change, clock: 0 });
    const opening = isRefusal(settings) ? settings : this.keeper.planRematch(by, settings, Date.now());
    if (isRefusal(opening)) return opening;
    const { id } = opening;
    if (isFinished(table)) return id;
    this.#next = this.#tab.adopt(opened(opening, { key: id, people, ledger: afterMatch(ledger, game, table, id) }));
    return id;
  }

  changeLedger(change: (head: Head) => Ledger | Refusal): Promise<Refusal | undefined> {
    return this.inTurn(() => {
      const ledger = change(this.head);
      if (isRefusal(ledger)) return ledger;
      this.#label = { ...this.#label, ledger };
    });
  }

  async #throughShelf<Reply>(work: () => Reply): Promise<Reply | Refusal> {
    let done: { reply: Reply | Refusal } | undefined;
    let written: [LocalTable, Saved][] = [];
    try {
      await this.#tab.shelf.update(this.#label.key, this.#shelvedSeq, (found) => {
        const isGone = this.#shelved && found?.head.table.id !== this.keeper.table.id;
        const mayWrite = !isGone && this.#joinUp(found);
        done ??= { reply: isGone ? refuse("noTable") : work() };
        written = mayWrite ? this.#unshelved() : [];
        return written.map(([, saved]) => saved);
      });
      for (const [table, { head }] of written) table.#shelved = head;
      if (written.length > 0) this.#tab.onSaved();
    } catch {
      done ??= { reply: work() };
      if (this.isAhead) this.#tab.onUnsaved();
    }
    return done ? done.reply : work();
  }

  get #shelvedSeq(): number {
    return this.#shelved?.table.seq ?? 0;
  }

  /** Whether this tab has anything that the shelf lacks. */
  get isAhead(): boolean {
    return this.keeper.table.seq > this.#shelvedSeq || this.#label.ledger !== this.#shelved?.ledger;
  }

  /** False when this tab has played on unsaved while another has too. It then keeps to itself, and rewinds nobody. */
  #joinUp(found: Saved | undefined): boolean {
    if (this.isAhead) return (found?.head.table.seq ?? 0) === this.#shelvedSeq;
    if (!found) return true;
    if (found.entries.length > 0) this.keeper = this.#takeIn(found);
    this.#label = { ...found.head, people: { ...this.#label.people, ...found.head.people } };
    this.#shelved = found.head;
    return true;
  }

  #takeIn({ head, entries }: Saved): Keeper {
    this.store.catchUp(head, entries);
    const keeper = Keeper.load(this.store);
    if (!keeper) throw new Error(`The table ${head.table.id} has no entries`);
    return keeper;
  }

  #unshelved(): [LocalTable, Saved][] {
    const tables = [this, ...(this.#next && !this.#next.#shelved ? [this.#next] : [])];
    return tables.filter((each) => each.isAhead).map((each) => [each, each.#savedAfter(each.#shelvedSeq)]);
  }

  #savedAfter(seq: number): Saved {
    const names = Object.entries(this.#label.people).map(([token, was]) => [
      token,
      this.keeper.playerWith(token)?.name ?? was,
    ]);
    return savedFrom(this.store, { ...this.#label, people: Object.fromEntries(names) }, seq);
  }
}
