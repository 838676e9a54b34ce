import { DurableObject } from "cloudflare:workers";
import { GAMES } from "../../core/games/index.ts";
import type { RoomReply, TableReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/protocol/refusal.ts";
import { afterMatch, type Ledger, newLedger, ranked } from "../../core/room/ledger.ts";
import { expiryOf } from "../../core/table/clock.ts";
import { DAY_MS } from "../../core/table/limits.ts";
import type { RoomChange } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";
import { explainFailure, noRoom } from "../table/failure.ts";
import type { Reply, TableObject } from "../table/object.ts";
import { LedgerStore } from "./store.ts";

/** Well within a finished table's life, so that a match whose end the room never heard of is still scored. */
const LOOKS_EVERY_MS = 30 * DAY_MS;
const DELETED_AT_ONCE = 50;

/**
 * One room: its score, and a pointer to the table in play. It is told nothing, and finds out by reading that table
 * and following its rematch. So a call that is lost or repeated does no harm, and the next event catches up.
 */
export class RoomObject extends DurableObject<Env> {
  readonly #store = new LedgerStore(this.ctx.storage);

  /** Safe to repeat. The table must be open already. */
  open(id: string, table: string): Promise<Reply> {
    if (!this.#store.load()) this.#store.create(newLedger(id, table));
    return this.read();
  }

  read(): Promise<Reply> {
    return this.#caughtUp(({ id, matches, scores }, { id: table, game, room }) => {
      if (!room) throw new Error(`The table ${table} has no room`);
      const view = { id, name: room.name, locked: room.locked, table, game, matches, scores: ranked(scores) };
      return JSON.stringify({ room: view } satisfies RoomReply);
    });
  }

  async change(token: string, change: RoomChange): Promise<Reply> {
    const reply = await this.#caughtUp(async ({ table }) => await this.#table(table).changeRoom(token, change));
    if (!isRefusal(reply)) return this.read();
    // The match ended in between, so the change belongs to the next table.
    return reply.reason === "matchOver" ? this.change(token, change) : reply;
  }

  deleteAsOwner(token: string): Promise<Refusal | undefined> {
    return this.#caughtUp(
      async ({ table }) => (await this.#table(table).refuseOtherThanOwner(token)) ?? this.#delete(),
    );
  }

  deleteAsAdmin(): Promise<Refusal | undefined> {
    return this.#caughtUp(() => this.#delete());
  }

  override async alarm(): Promise<void> {
    const outcome = await this.read();
    // The platform rings again only after a throw.
    if (isRefusal(outcome) && outcome.code !== "not-found") throw new Error(outcome.reason);
  }

  /** Every event runs in here. A room lasts exactly as long as its table in play. */
  async #caughtUp<T>(work: (ledger: Ledger, table: Table) => T | Promise<T>): Promise<T | Refusal> {
    try {
      for (let ledger = this.#store.load(); ledger; ledger = this.#store.load()) {
        const reply: Reply = await this.#table(ledger.table).read();
        // Another event may have moved the room on while this one waited.
        if (this.#store.load()?.table !== ledger.table) continue;
        if (isRefusal(reply)) return reply.code === "not-found" ? ((await this.#delete()) ?? noRoom()) : reply;
        const { table }: TableReply = JSON.parse(reply);
        if (table.rematch) this.#store.save(afterMatch(ledger, GAMES[table.game], table, table.rematch));
        else {
          await this.#arm(table);
          return await work(ledger, table);
        }
      }
      return noRoom();
    } catch (error) {
      return explainFailure(error, this.ctx.id.name ?? null);
    }
  }

  async #arm(table: Table): Promise<void> {
    const now = Date.now();
    if (((await this.ctx.storage.getAlarm()) ?? now) > now) return;
    await this.ctx.storage.setAlarm(Math.min(expiryOf(table), now + LOOKS_EVERY_MS));
  }

  /** The table in play goes last, since it is what knows the owner, who can then ask again after a failure. */
  #delete(): Promise<Refusal | undefined> {
    const deleteAll = async (): Promise<undefined> => {
      let ledger = this.#store.load();
      while (ledger?.earlier.length) {
        await Promise.all(ledger.earlier.slice(0, DELETED_AT_ONCE).map(({ id }) => this.#table(id).delete()));
        ledger = { ...ledger, earlier: ledger.earlier.slice(DELETED_AT_ONCE) };
        this.#store.save(ledger);
      }
      for (let id = ledger?.table ?? null; id; ) id = await this.#table(id).delete();
      await this.ctx.storage.deleteAll();
    };
    return this.ctx.blockConcurrencyWhile(() =>
      deleteAll().catch((error) => explainFailure(error, this.ctx.id.name ?? null)),
    );
  }

  #table(id: string): DurableObjectStub<TableObject> {
    return this.env.TABLES.getByName(id);
  }
}
