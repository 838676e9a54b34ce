import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { emptyTable } from "../rules/apply.ts";
import { decide } from "../rules/decide.ts";
import { hashText } from "../rules/fair.ts";
import type { Game } from "../rules/game.ts";
import { GAMES } from "../rules/games/index.ts";
import type { Action } from "../rules/log.ts";
import { type TableView, viewOf } from "../rules/protocol.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import { nextPlayerId } from "../rules/seats.ts";
import { type PlayerId, type Settings, seated, type Table } from "../rules/table.ts";
import { SecretChains } from "./chains.ts";
import type { Row, Seat, Store, Stored } from "./store.ts";

/** Someone who is seated as a table opens, with the token that they had at the last one. */
export interface Guest {
  readonly name: string;
  readonly tokenHash: string;
}

/** An entry as JSON, made once for the store, the sockets and the reply. Null when nothing changed. */
export type Committed = string | null;

/** A table in memory. Each action is judged, then stored, and only then remembered, with no pause between. */
export class Keeper {
  readonly game: Game;
  readonly #store: Store;
  readonly #chains: SecretChains;
  readonly #seats: Seat[];
  #table: Table;

  constructor(store: Store, { secret, seats, table }: Stored) {
    this.game = GAMES[table.game];
    this.#store = store;
    this.#chains = new SecretChains(secret);
    this.#seats = [...seats];
    this.#table = table;
  }

  static open(store: Store, id: string, settings: Settings, guests: readonly Guest[], now: number): Keeper {
    const secret = bytesToHex(randomBytes(32));
    const keeper = new Keeper(store, { secret, seats: [], table: emptyTable(GAMES[settings.game], id, settings) });
    const rows: Row[] = [];
    const rehearse = (action: Action, tokenHash?: string): void => {
      const row = keeper.#judge(action, now, null, tokenHash);
      if (!row || isRefusal(row)) throw new Error(`A new table would not ${action.type}`);
      rows.push(row);
      keeper.#remember(row);
    };
    rehearse({ type: "open" });
    for (const { name, tokenHash } of guests) rehearse({ type: "sit", name }, tokenHash);
    store.create(secret, rows);
    return keeper;
  }

  get table(): Table {
    return this.#table;
  }

  view(table: Table = this.#table): TableView {
    return viewOf(this.game, table);
  }

  playerWith(token: string): PlayerId | undefined {
    const tokenHash = hashText(token);
    return this.#seats.find((seat) => seat.tokenHash === tokenHash)?.player;
  }

  guests(): Guest[] {
    return seated(this.#table).flatMap(({ id, name }) =>
      this.#seats.filter((seat) => seat.player === id).map(({ tokenHash }) => ({ name, tokenHash })),
    );
  }

  /** `newToken` comes with the action that seats a newcomer. */
  commit(action: Action, now: number, entropy: string | null = null, newToken?: string): Committed | Refusal {
    const row = this.#judge(action, now, entropy, newToken && hashText(newToken));
    if (!row || isRefusal(row)) return row;
    this.#store.append(row);
    this.#remember(row);
    return row.json;
  }

  #judge(action: Action, now: number, entropy: string | null, tokenHash: string | undefined): Row | Refusal | null {
    const decision = decide(this.game, this.#table, action, { now, entropy, chains: this.#chains });
    if (isRefusal(decision)) return decision;
    const seat = tokenHash ? { player: nextPlayerId(this.#table), tokenHash } : undefined;
    return decision.entry && { json: JSON.stringify(decision.entry), table: decision.table, seat };
  }

  #remember({ table, seat }: Row): void {
    this.#table = table;
    if (seat) this.#seats.push(seat);
  }
}
