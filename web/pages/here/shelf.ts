import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Head, Shelf } from "../../../core/local/shelf.ts";

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  entries: { key: [table: string, seq: number]; value: string };
}

const entriesOf = (key: string, after = 0): IDBKeyRange => IDBKeyRange.bound([key, after + 1], [key, Infinity]);

/**
 * The shelf in IndexedDB, whose transactions take turns across tabs. It needs no Web Lock, which plain http lacks.
 * `onChange` hears the key of each table that another tab has written or removed.
 */
export function browserShelf(onChange: (key: string) => void): Shelf {
  const tabs = new BroadcastChannel("dicehall.tables");
  tabs.addEventListener("message", ({ data }) => onChange(data));
  let connection: Promise<IDBPDatabase<Schema>> | undefined;

  async function using<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      connection ??= openDB<Schema>("dicehall", 1, {
        upgrade(db) {
          db.createObjectStore("heads", { keyPath: "key" });
          db.createObjectStore("entries");
        },
        blocking: disconnect,
        terminated: disconnect,
      });
      return await work(await connection);
    } catch (error) {
      disconnect();
      throw error;
    }
  }

  /** A phone may drop the connection while the page is in the background, so the next call makes a new one. */
  function disconnect(): void {
    connection?.then((db) => db.close()).catch(() => undefined);
    connection = undefined;
  }

  /** Runs `work` in one transaction, and once that is stored tells the other tabs of the keys that it gives. */
  function change(work: (stores: Stores) => Promise<readonly string[]>): Promise<void> {
    return using(async (db) => {
      const transaction = db.transaction(["heads", "entries"], "readwrite");
      const stores = { heads: transaction.objectStore("heads"), entries: transaction.objectStore("entries") };
      const working = work(stores).catch((error) => {
        // A write that throws, where most only fail later, would otherwise leave the earlier ones standing.
        transaction.abort();
        throw error;
      });
      const [keys] = await Promise.all([working, transaction.done]);
      for (const key of keys) tabs.postMessage(key);
    });
  }

  return {
    heads: () => using((db) => db.getAll("heads")),
    update: (key, after, work) =>
      change(async ({ heads, entries }) => {
        const [head, newer] = await Promise.all([heads.get(key), entries.getAll(entriesOf(key, after))]);
        const written = work(head && { head, entries: newer });
        for (const { head, entries: added } of written) {
          const first = head.table.seq - added.length + 1;
          await heads.put(head);
          await Promise.all(added.map((json, index) => entries.add(json, [head.key, first + index])));
        }
        return written.map(({ head }) => head.key);
      }),
    remove: (unwanted) =>
      change(async ({ heads, entries }) => {
        for (const { key, table } of unwanted) {
          if ((await heads.get(key))?.table.id !== table.id) continue;
          await Promise.all([heads.delete(key), entries.delete(entriesOf(key))]);
        }
        return unwanted.map(({ key }) => key);
      }),
  };
}

type Stores = {
  [Name in "heads" | "entries"]: IDBPObjectStore<Schema, ("heads" | "entries")[], Name, "readwrite">;
};
