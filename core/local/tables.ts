import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { knowsEdition } from "../table/editions.ts";
import { type Evening, eveningsIn, surplusOf } from "./evenings.ts";
import { HEAD_FORMAT, type Head, type Saved, type Shelf } from "./shelf.ts";
import { LocalTable, type Surroundings } from "./table.ts";

/** All the tables that a browser keeps, as one tab sees them. Where storage fails, they last as long as the tab. */
export class LocalTables implements Surroundings {
  readonly shelf: Shelf;
  readonly onUnsaved: () => void;
  readonly #inHand = new Map<string, LocalTable>();

  constructor(shelf: Shelf, onUnsaved: () => void) {
    this.shelf = shelf;
    this.onUnsaved = onUnsaved;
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
    if (!saved) return refuse("noTable");
    if (saved.head.format > HEAD_FORMAT || !knowsEdition(saved.head.table)) return refuse("outdated");
    if (!isStored && isNew) this.onUnsaved();
    return this.#inHand.get(key) ?? this.adopt(saved, isStored || !isNew);
  }

  /** By the id of one of its tables, or by an evening's own, which leads to the table in play. */
  async findListed(id: string): Promise<LocalTable | Refusal> {
    const evening = (await this.evenings()).find(([{ ledger }]) => ledger?.id === id);
    return this.find(evening?.[0].key ?? id);
  }

  adopt(saved: Saved, isShelved = false): LocalTable {
    const table = new LocalTable(this, saved, isShelved);
    this.#inHand.set(saved.head.key, table);
    return table;
  }

  /** Opens an evening, and makes room for it. Gives its table's id. */
  async begin(saved: Saved): Promise<string> {
    await this.find(saved.head.key, () => saved);
    await this.remove(surplusOf(await this.evenings()));
    return saved.head.key;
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
    const shelved = await this.shelf.heads().catch(() => []);
    const unsaved = [...this.#inHand.values()].filter((table) => table.isAhead).map(({ head }) => head);
    return eveningsIn([...new Map([...shelved, ...unsaved].map((head) => [head.key, head])).values()]);
  }

  async remove(heads: readonly Head[]): Promise<void> {
    await this.shelf.remove(heads).catch(() => undefined);
    for (const { key, table } of heads) {
      const known = this.#inHand.get(key);
      if (known?.keeper.table.id === table.id) this.#inHand.delete(key);
    }
  }
}
