import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { knowsEdition } from "../table/editions.ts";
import {
  type Evening,
  eveningsIn,
  HEAD_FORMAT,
  type Head,
  retrying,
  type Saved,
  type Shelf,
  surplusOf,
} from "./shelf.ts";
import { LocalTable, type Tab } from "./table.ts";

/** How the page hears that storage has failed. */
export interface Warnings {
  /** Play could not be stored, and lives only in this tab for now. */
  onUnsaved(): void;
  /** What is stored could not be read or deleted. */
  onUnreachable(): void;
}

/** All the tables that a browser keeps, as one tab sees them. Where storage fails, they last as long as the tab. */
export class LocalTables implements Tab {
  readonly shelf: Shelf;
  readonly onUnsaved: () => void;
  readonly #onUnreachable: () => void;
  readonly #inHand = new Map<string, LocalTable>();

  constructor(shelf: Shelf, { onUnsaved, onUnreachable }: Warnings) {
    this.shelf = retrying(shelf);
    this.onUnsaved = onUnsaved;
    this.#onUnreachable = onUnreachable;
  }

  onSaved(): void {
    for (const table of this.#unsaved()) void table.transport.read();
  }

  #unsaved(): LocalTable[] {
    return [...this.#inHand.values()].filter((table) => table.isAhead);
  }

  /** The table under this key. If there is none, `create` makes it, and two tabs that ask at once get the same one. */
  async find(key: string, create?: () => Saved | undefined): Promise<LocalTable | Refusal> {
    const known = this.#inHand.get(key);
    if (known && !isRefusal(await known.transport.read())) return known;
    this.#inHand.delete(key);

    let saved: Saved | undefined;
    let isNew = false;
    const choose = (found?: Saved): Saved[] => {
      isNew = !found;
      saved = found ?? create?.();
      return saved && isNew ? [saved] : [];
    };
    const isStored = await this.shelf.update(key, 0, choose).then(
      () => true,
      () => false,
    );
    if (!isStored && !saved) choose();
    if (!saved) return refuse(isStored ? "noTable" : "storageFailed");
    if (saved.head.format > HEAD_FORMAT || !knowsEdition(saved.head.table)) return refuse("outdated");
    if (!isStored && isNew) this.onUnsaved();
    return this.#inHand.get(key) ?? this.adopt(saved, isStored || !isNew);
  }

  /** By the id of one of its tables, or by an evening's own, which leads to the table in play. */
  async findListed(id: string): Promise<LocalTable | Refusal> {
    const shelved = await this.shelf.heads().catch(() => null);
    const evening = this.#eveningsWith(shelved ?? []).find(([{ ledger }]) => ledger?.id === id);
    const found = await this.find(evening?.[0].key ?? id);
    return isRefusal(found) && !shelved ? refuse("storageFailed") : found;
  }

  adopt(saved: Saved, isShelved = false): LocalTable {
    const table = new LocalTable(this, saved, isShelved);
    this.#inHand.set(saved.head.key, table);
    return table;
  }

  /** Opens an evening, and makes room for it. Gives its table's id. */
  async begin(saved: Saved): Promise<string> {
    const { key } = saved.head;
    await this.find(key, () => saved);
    // If there is no making room just now, the next evening does it.
    const others = eveningsIn(await this.shelf.heads().catch(() => [])).filter(([head]) => head.key !== key);
    const surplus = surplusOf(others);
    if (surplus.length > 0) await this.remove(surplus);
    return key;
  }

  async discard(key: string): Promise<void> {
    const table = await this.find(key);
    if (!isRefusal(table)) await this.remove([table.head]);
  }

  /** Another tab has changed or removed the table under this key. */
  async refresh(key: string): Promise<void> {
    await this.#inHand.get(key)?.transport.read();
  }

  async evenings(): Promise<Evening[]> {
    return this.#eveningsWith((await this.shelf.heads().catch(this.#onUnreachable)) ?? []);
  }

  #eveningsWith(shelved: readonly Head[]): Evening[] {
    const unsaved = this.#unsaved().map(({ head }) => head);
    return eveningsIn([...new Map([...shelved, ...unsaved].map((head) => [head.key, head])).values()]);
  }

  async remove(heads: readonly Head[]): Promise<void> {
    await this.shelf.remove(heads).catch(this.#onUnreachable);
    for (const { key, table } of heads) {
      const known = this.#inHand.get(key);
      if (known?.keeper.table.id === table.id) this.#inHand.delete(key);
    }
  }
}
