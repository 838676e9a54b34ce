import { DurableObject } from "cloudflare:workers";
import { GAMES } from "../../core/games/index.ts";
import { same } from "../../core/maths/same.ts";
import type { PersonChange, RoomReply, TableReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import { afterMatch, type Ledger, newLedger, roomView, withoutMatch } from "../../core/room/ledger.ts";
import { expiryOf } from "../../core/table/clock.ts";
import { DAY_MS } from "../../core/table/limits.ts";
import type { RoomChange } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";
import { explainFailure, noRoom } from "../table/failure.ts";
import type { Reply, TableObject } from "../table/object.ts";
import { LedgerStore } from "./store.ts";

/** How often the room reads its table. It is well within a finished table's life, so that a match whose end the room never heard of is still scored. */
const LOOKS_EVERY_MS = 30 * DAY_MS;
const DELETED_AT_ONCE = 50;
/** The free plan lets one event make 1,000 calls to other objects. */
const DELETED_IN_ONE_EVENT = 500;
const GO_ON_MS = 5000;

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
    return this.#caughtUp((ledger, table) =>
      JSON.stringify({ room: roomView(ledger, GAMES[table.game], table) } satisfies RoomReply),
    );
  }

  async change(token: string, change: RoomChange): Promise<Reply> {
    const reply = await this.#askTable(async (table) => await table.changeRoom(token, change));
    return isRefusal(reply) ? reply : this.read();
  }

  people(token: string, change?: PersonChange): Promise<Reply> {
    return this.#askTable(async (table) => await table.people(token, change));
  }

  async strike(token: string, match: string): Promise<Reply> {
    const refusal =
      (await this.#askTable(async (table) => await table.refuseOtherThanOwner(token))) ??
      (await this.#caughtUp((ledger, table) => {
        const struck = withoutMatch(ledger, GAMES[table.game], table, match);
        return isRefusal(struck) ? struck : void this.#store.save(struck);
      }));
    if (refusal) return refusal;
    await this.#askTable(async (table) => await table.announceScore());
    return this.read();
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
    const outcome = await (this.#store.load()?.deleted ? this.#delete() : this.read());
    // The platform rings again only after a throw.
    if (isRefusal(outcome) && outcome.code !== "not-found") throw new Error(outcome.reason);
  }

  /** If the match ends in between, the request belongs to the next table. */
  async #askTable<T>(ask: (table: DurableObjectStub<TableObject>) => Promise<T>): Promise<T | Refusal> {
    const reply = await this.#caughtUp(({ table }) => ask(this.#table(table)));
    return isRefusal(reply) && reply.reason === "matchOver" ? this.#askTable(ask) : reply;
  }

  /** Every event runs in here. A room lasts exactly as long as its table in play. */
  async #caughtUp<T>(work: (ledger: Ledger, table: Table) => T | Promise<T>): Promise<T | Refusal> {
    try {
      for (let ledger = this.#store.load(); ledger && !ledger.deleted; ledger = this.#store.load()) {
        const reply: Reply = await this.#table(ledger.table).read();
        const table = isRefusal(reply) ? reply : (JSON.parse(reply) as TableReply).table;
        if (!isRefusal(table) && !table.rematch) await this.#arm(table);
        // Another event may have changed the room while this one waited.
        if (!same(this.#store.load(), ledger)) continue;
        if (isRefusal(table)) return table.code === "not-found" ? ((await this.#delete()) ?? noRoom()) : table;
        if (!table.rematch) return await work(ledger, table);
        this.#store.save(afterMatch(ledger, GAMES[table.game], table, table.rematch));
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

  /** The room is gone as soon as `deleted` is stored. The alarm deletes whatever tables this event does not get to. */
  #delete(): Promise<Refusal | undefined> {
    const deleteAll = async (): Promise<undefined> => {
      const ledger = this.#store.load();
      if (!ledger) return;
      this.#store.save({ ...ledger, deleted: true });
      await this.ctx.storage.setAlarm(Date.now() + GO_ON_MS);
      for (let id: string | null = ledger.table; id; ) id = await this.#table(id).delete();
      const earlier = [...ledger.earlier];
      for (let deleted = 0; earlier.length > 0; deleted += DELETED_AT_ONCE) {
        if (deleted >= DELETED_IN_ONE_EVENT) return void this.#store.save({ ...ledger, deleted: true, earlier });
        await Promise.all(earlier.splice(-DELETED_AT_ONCE).map(({ id }) => this.#table(id).delete()));
      }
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
