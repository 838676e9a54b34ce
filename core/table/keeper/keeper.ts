import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { hashText } from "../../fair/chains.ts";
import { Secret } from "../../fair/secret.ts";
import { type TableView, viewOf } from "../../protocol/messages.ts";
import { isRefusal, type Refusal } from "../../protocol/refusal.ts";
import { emptyTable } from "../apply.ts";
import { decide } from "../decide.ts";
import { EDITION } from "../editions.ts";
import type { Game } from "../game.ts";
import type { Action } from "../log.ts";
import { freeName } from "../name.ts";
import { nextPlayerId } from "../seats.ts";
import { settingsOf } from "../settings.ts";
import { atTable, type Player, type PlayerId, playerOf, type Settings, type Table } from "../table.ts";
import type { Row, Seat, Store, Stored } from "./store.ts";

/** A table that is about to open. Its guests are seated at once, with the tokens that they had at the last one. */
export interface Opening {
  readonly id: string;
  readonly settings: Settings;
  readonly guests: readonly { readonly name: string; readonly tokenHash: string }[];
}

/** What comes with an action and is not kept in it: a thrower's entropy, or a newcomer's token. */
export interface Extras {
  readonly entropy?: string | undefined;
  readonly tokenHash?: string | undefined;
}

/** An entry as JSON, made once for the store, the sockets and the reply. Null when nothing changed. */
export type Committed = string | null;

/** A table in memory. Each action is judged, then stored, and only then remembered, with no pause between. */
export class Keeper {
  readonly game: Game;
  readonly #store: Store;
  readonly #secret: Secret;
  readonly #seats: Seat[];
  #table: Table;

  private constructor(store: Store, { game, secret, seats, table }: Stored) {
    this.game = game;
    this.#store = store;
    this.#secret = new Secret(secret);
    this.#seats = [...seats];
    this.#table = table;
  }

  static load(store: Store): Keeper | undefined {
    const stored = store.load();
    return stored && new Keeper(store, stored);
  }

  /** Nobody holds the new keeper until all its rows are stored, so it may remember them first. */
  static open(game: Game, store: Store, { id, settings, guests }: Opening, now: number): Keeper {
    const secret = bytesToHex(randomBytes(32));
    const keeper = new Keeper(store, { game, secret, seats: [], table: emptyTable(game, id, settings) });
    const rehearse = (action: Action, tokenHash?: string): Row => {
      const row = keeper.#judge(action, now, { tokenHash });
      if (!row || isRefusal(row)) throw new Error(`A new table would not ${action.type}`);
      keeper.#remember(row);
      return row;
    };
    const first = rehearse({ type: "open" });
    const seats = guests.map(({ name, tokenHash }) =>
      rehearse({ type: "sit", name: freeName(keeper.table, name) }, tokenHash),
    );
    store.create(secret, [first, ...seats]);
    return keeper;
  }

  get table(): Table {
    return this.#table;
  }

  view(table: Table = this.#table): TableView {
    return viewOf(this.game, table);
  }

  playerWith(token: string): Player | undefined {
    const tokenHash = hashText(token);
    return playerOf(this.#table, this.#seats.find((seat) => seat.tokenHash === tokenHash)?.player);
  }

  commit(action: Action, now: number, extras: Extras): Committed | Refusal {
    const row = this.#judge(action, now, extras);
    if (!row || isRefusal(row)) return row;
    this.#store.append(row);
    this.#remember(row);
    return row.json;
  }

  /** The table that a rematch would open, if the rules allow this player one. Nothing changes here. */
  planRematch(by: PlayerId, now: number): Opening | Refusal {
    const id = this.#table.rematch ?? this.#secret.rematchId(`${this.#table.seq}`);
    const verdict = this.#judge({ type: "rematch", table: id, by }, now, {});
    if (isRefusal(verdict)) return verdict;
    const guests = atTable(this.#table).flatMap(({ id, name }) =>
      this.#seats.filter((seat) => seat.player === id).map(({ tokenHash }) => ({ name, tokenHash })),
    );
    return { id, settings: { ...settingsOf(this.#table), edition: EDITION }, guests };
  }

  #judge(action: Action, now: number, { entropy, tokenHash }: Extras): Row | Refusal | null {
    const decision = decide(this.game, this.#table, action, { now, entropy: entropy ?? null, chains: this.#secret });
    if (isRefusal(decision)) return decision;
    const seat = tokenHash ? { player: nextPlayerId(this.#table), tokenHash } : undefined;
    return decision.entry && { json: JSON.stringify(decision.entry), table: decision.table, seat };
  }

  #remember({ table, seat }: Row): void {
    this.#table = table;
    if (seat) this.#seats.push(seat);
  }
}
