import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type Person, type TableView, viewOf } from "../protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { emptyTable } from "../table/apply.ts";
import { hashText } from "../table/chains.ts";
import { decide } from "../table/decide.ts";
import type { Game } from "../table/game.ts";
import type { Action, Entry } from "../table/log.ts";
import { freeName, nameKey, readName } from "../table/name.ts";
import { nextPlayerId } from "../table/seats.ts";
import { type Player, type PlayerId, playerOf, type Settings, type Table } from "../table/table.ts";
import { followers, type Opening } from "./opening.ts";
import { NOBODY, ownerOf, peopleIn, type Roster, rosterAfter, type SeatKey, standingOf } from "./roster.ts";
import { Secret } from "./secret.ts";
import { Serials } from "./serials.ts";
import type { Row, Store, Stored } from "./store.ts";

/** What comes with an action and is not kept in it: a thrower's entropy, or a newcomer's token. */
export interface Extras {
  readonly entropy?: string | undefined;
  readonly tokenHash?: string | undefined;
}

/** How many entries a keeper that has just woken looks through for serials. */
const SERIALS_RECALLED = 32;

/** An entry as JSON, made once for the store, the sockets and the reply. Null when nothing changed. */
export type Committed = string | null;

/** A table in memory. Each action is judged, then stored, and only then remembered, with no pause between. */
export class Keeper {
  readonly game: Game;
  readonly #store: Store;
  readonly #secret: Secret;
  readonly #seats: SeatKey[];
  #roster: Roster;
  #table: Table;
  #serials: Serials | undefined;

  private constructor(store: Store, { game, secret, seats, roster, table }: Stored) {
    this.game = game;
    this.#store = store;
    this.#secret = new Secret(secret);
    this.#seats = [...seats];
    this.#roster = roster;
    this.#table = table;
  }

  static load(store: Store): Keeper | undefined {
    const stored = store.load();
    return stored && new Keeper(store, stored);
  }

  /** Nobody holds the new keeper until all its rows are stored, so it may remember them first. */
  static open(game: Game, store: Store, opening: Opening, now: number, secret = bytesToHex(randomBytes(32))): Keeper {
    const { id, settings, guests, computers = [], room, roster } = opening;
    const table = emptyTable(game, id, settings);
    const keeper = new Keeper(store, { game, secret, seats: [], roster: roster ?? NOBODY, table });
    const rehearse = (action: Action, tokenHash?: string): Row => {
      const row = keeper.#judge(action, now, { tokenHash });
      if (!row || isRefusal(row)) throw new Error(`A new table refused the action "${action.type}"`);
      keeper.#remember(row);
      return row;
    };
    const rows: [Row, ...Row[]] = [
      rehearse({ type: "open", room }),
      ...guests.map(({ name, tokenHash }) => rehearse({ type: "sit", name: freeName(keeper.table, name) }, tokenHash)),
      ...computers.map(({ name, temper }) =>
        rehearse({ type: "computer", name: freeName(keeper.table, name), temper, by: keeper.table.host ?? "" }),
      ),
    ];
    store.create(secret, rows, roster);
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

  /** The token's player, or why it may not act here. */
  authorise(token: string): Player | Refusal {
    const player = this.playerWith(token);
    if (player) return player.banned ? refuse("banned") : player;
    return refuse(this.#roster.banned.includes(hashText(token)) ? "banned" : "badToken");
  }

  /** A room's owner need not have sat at this table. */
  refuseOtherThanOwner(token: string): Refusal | undefined {
    const tokenHash = hashText(token);
    if (tokenHash === ownerOf(this.#roster, this.#seats, this.#table)) return;
    return refuse(this.playerWith(token) || this.#roster.members.includes(tokenHash) ? "ownerOnly" : "badToken");
  }

  commit(action: Action, now: number, extras: Extras): Committed | Refusal {
    const serials = "serial" in action && action.serial ? this.#recallSerials() : undefined;
    const earlier = serials?.earlierAnswer(action);
    if (earlier) return earlier.refusal ?? null;
    const row = this.#judge(action, now, extras);
    if (row && !isRefusal(row)) {
      this.#store.append(row);
      this.#remember(row);
    }
    serials?.note(action, isRefusal(row) ? row : undefined);
    return !row || isRefusal(row) ? row : row.json;
  }

  /** Gives a token a seat, or the one that it has had. With the owner's token as `sponsor`, a lock does not stop it. */
  sit(typed: string, token: string, now: number, sponsor?: string): Committed | Refusal {
    const name = readName(typed, this.#table);
    if (isRefusal(name)) return name;
    const by = this.playerWith(token)?.id;
    if (by) return this.commit({ type: "sit", name, by }, now, {});
    const isSponsored = sponsor !== undefined && !this.refuseOtherThanOwner(sponsor);
    return this.commit({ type: "sit", name, ...(isSponsored && { as: "member" }) }, now, {
      tokenHash: hashText(token),
    });
  }

  /** Whom the room knows, apart from its owner. */
  people(): Person[] {
    return this.#people().map(({ name, banned }) => ({ name, banned }));
  }

  /** Bans every token that has this name, at this table or an earlier one, or lifts their bans. */
  changePerson({ name, banned }: Person, now: number): Committed | Refusal {
    const hashes = this.#people().find((person) => nameKey(person.name) === nameKey(name))?.tokenHashes;
    if (!hashes) return refuse("noPerson", { name });
    const players = this.#seats.filter(({ tokenHash }) => hashes.includes(tokenHash)).map(({ player }) => player);
    const entry = players.length > 0 ? this.commit({ type: "ban", players, banned }, now, {}) : null;
    if (isRefusal(entry)) return entry;
    const others = this.#roster.banned.filter((hash) => !hashes.includes(hash));
    const roster = { ...this.#roster, banned: banned ? [...others, ...hashes] : others };
    this.#store.saveRoster(roster);
    this.#roster = roster;
    return entry;
  }

  /** The table that a rematch would open, if the rules allow this player one. Nothing changes here. */
  planRematch(by: PlayerId, settings: Settings, now: number): Opening | Refusal {
    const id = this.#table.rematch ?? this.#secret.rematchId(JSON.stringify([this.#table.seq, settings]));
    const verdict = this.#judge({ type: "rematch", table: id, by }, now, {});
    return isRefusal(verdict)
      ? verdict
      : { id, settings, ...followers(this.#table, this.#seats, this.#roster, settings) };
  }

  #judge(asked: Action, now: number, { entropy, tokenHash }: Extras): Row | Refusal | null {
    if (tokenHash && this.#roster.banned.includes(tokenHash)) return refuse("banned");
    const action =
      asked.type === "sit" && tokenHash ? { ...asked, ...standingOf(this.#roster, this.#table, tokenHash) } : asked;
    const decision = decide(this.game, this.#table, action, { now, entropy: entropy ?? null, chains: this.#secret });
    if (isRefusal(decision)) return decision;
    const seat = tokenHash ? { player: nextPlayerId(this.#table), tokenHash } : undefined;
    return decision.entry && { json: JSON.stringify(decision.entry), table: decision.table, seat };
  }

  #people(): ReturnType<typeof peopleIn> {
    return peopleIn(rosterAfter(this.#roster, this.#seats, this.#table));
  }

  #recallSerials(): Serials {
    const recent = (): string[] =>
      this.#store.entries(Math.max(0, this.#table.seq - SERIALS_RECALLED), SERIALS_RECALLED);
    this.#serials ??= new Serials(recent().map((json) => (JSON.parse(json) as Entry).action));
    return this.#serials;
  }

  #remember({ table, seat }: Row): void {
    this.#table = table;
    if (seat) this.#seats.push(seat);
  }
}
