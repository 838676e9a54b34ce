import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type PersonChange, type SeatsReply, type TableView, viewOf } from "../protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { emptyTable } from "../table/apply.ts";
import { hashText } from "../table/chains.ts";
import { decide } from "../table/decide.ts";
import type { Game } from "../table/game.ts";
import type { Action, Entry } from "../table/log.ts";
import { freeName, readName } from "../table/name.ts";
import type { Player, PlayerId, Settings, Table } from "../table/table.ts";
import { followers, type Opening } from "./opening.ts";
import { People } from "./people.ts";
import { NOBODY, type Roster, readRoster, type SeatKey } from "./roster.ts";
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
    this.#roster = readRoster(roster);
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
    const rehearse = (action: Action | Refusal, tokenHash?: string): Row => {
      const row = isRefusal(action) ? action : keeper.#judge(action, now, { tokenHash });
      if (!row || isRefusal(row)) throw new Error(`A new table refused an action of its opening: ${row?.reason}`);
      keeper.#remember(row);
      return row;
    };
    const rows: [Row, ...Row[]] = [
      rehearse({ type: "open", room }),
      ...guests.map(({ name, tokenHash }) =>
        rehearse(keeper.people.toSit(freeName(keeper.table, name), tokenHash), tokenHash),
      ),
      ...computers.map((computer) => rehearse({ type: "computer", ...computer, by: keeper.table.host ?? "" })),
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

  get people(): People {
    return new People(this.#roster, this.#seats, this.#table);
  }

  playerWith(token: string): Player | undefined {
    return this.people.playerWith(hashText(token));
  }

  /** The token's player, or why it may not act here. */
  authorise(token: string): Player | Refusal {
    const player = this.playerWith(token);
    if (player) return player.banned ? refuse("banned") : player;
    return refuse(this.people.memberWith(hashText(token))?.banned ? "banned" : "badToken");
  }

  /** A room's owner need not have sat at this table. */
  refuseOtherThanOwner(token: string): Refusal | undefined {
    const [{ people }, tokenHash] = [this, hashText(token)];
    if (tokenHash !== people.roster.owner) return refuse(people.memberWith(tokenHash) ? "ownerOnly" : "badToken");
  }

  recognise(tokens: readonly string[]): SeatsReply {
    const { people } = this;
    const absent = people.roster.people.filter(({ tokenHash }) => !people.playerWith(tokenHash));
    return { seats: people.recognise(tokens), names: absent.flatMap(({ name }) => name ?? []) };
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

  /** Gives a token a seat, or the one that it has had. `sponsor` is another token on the same phone. */
  sit(typed: string, token: string, now: number, sponsor?: string): Committed | Refusal {
    const name = readName(typed, this.#table);
    if (isRefusal(name)) return name;
    const by = this.playerWith(token)?.id;
    if (by) return this.commit({ type: "sit", name, by }, now, {});
    const tokenHash = hashText(token);
    const action = this.people.toSit(name, tokenHash, sponsor && hashText(sponsor));
    return isRefusal(action) ? action : this.commit(action, now, { tokenHash });
  }

  /** Asks the host to give a new token the seat of whoever has this name. Safe to repeat. */
  claim(typed: string, token: string, now: number): Committed | Refusal {
    const [{ people }, tokenHash, name] = [this, hashText(token), readName(typed)];
    if (isRefusal(name)) return name;
    if (people.recognise([token]).length > 0) return null;
    const action = people.toClaim(name);
    return isRefusal(action) ? action : this.commit(action, now, { tokenHash });
  }

  /** Bans someone and everyone on their phone, at this table or an earlier one, or lifts those bans. */
  changePerson(change: PersonChange, now: number): Committed | Refusal {
    const [{ people }, { name, banned }] = [this, change];
    const hashes = people.reachedBy(change).map(({ tokenHash }) => tokenHash);
    if (hashes.length === 0) return refuse("noPerson", { name });
    const players = hashes.flatMap((hash) => people.playerWith(hash)?.id ?? []);
    const entry = players.length > 0 ? this.commit({ type: "ban", players, banned }, now, {}) : null;
    if (isRefusal(entry)) return entry;
    const members = this.#roster.people.map((each) => (hashes.includes(each.tokenHash) ? { ...each, banned } : each));
    const roster = { ...this.#roster, people: members };
    this.#store.saveRoster(roster);
    this.#roster = roster;
    return entry;
  }

  /** The table that a rematch would open, if the rules allow this player one. Nothing changes here. */
  planRematch(by: PlayerId, settings: Settings, now: number): Opening | Refusal {
    const id = this.#table.rematch ?? this.#secret.rematchId(JSON.stringify([this.#table.seq, settings]));
    const verdict = this.#judge({ type: "rematch", table: id, by }, now, {});
    if (isRefusal(verdict)) return verdict;
    return { id, settings, ...followers(this.#table, this.#seats, this.people.roster, settings) };
  }

  #judge(action: Action, now: number, { entropy, tokenHash }: Extras): Row | Refusal | null {
    const decision = decide(this.game, this.#table, action, { now, entropy: entropy ?? null, chains: this.#secret });
    if (isRefusal(decision)) return decision;
    // The rules know nothing of a ban on someone who has not sat at this table.
    if (action.type === "answer" && action.granted && this.people.isClaimBanned(action.claim)) return refuse("noClaim");
    const { entry, table } = decision;
    const added = (action.type === "claim" ? table.claims : table.players)?.at(-1);
    const seat = tokenHash && added ? { player: added.id, tokenHash } : undefined;
    return entry && { json: JSON.stringify(entry), table, seat };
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
