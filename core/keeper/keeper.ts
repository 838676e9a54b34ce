import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type PersonChange, type SeatReply, type TableReply, type TableView, viewOf } from "../protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { emptyTable } from "../table/apply.ts";
import { hashText } from "../table/chains.ts";
import { isOverdue } from "../table/clock.ts";
import { decide } from "../table/decide.ts";
import type { Game } from "../table/game.ts";
import type { Action, Entry, Sit } from "../table/log.ts";
import { freeName, readName } from "../table/name.ts";
import {
  atTable,
  type Player,
  type PlayerId,
  type Room,
  type Settings,
  type Table,
  type Temper,
} from "../table/table.ts";
import { People } from "./people.ts";
import { type Moment, tableAsOf } from "./reading.ts";
import { NOBODY, type Roster, readRoster, type SeatKey, tokenHashOf } from "./roster.ts";
import { Secret } from "./secret.ts";
import { Serials } from "./serials.ts";
import type { Row, Store, Stored } from "./store.ts";

/** A table that is about to open. Its guests are seated at once, with the tokens that they had at the last one. */
export interface Opening {
  readonly id: string;
  readonly settings: Settings;
  readonly guests: readonly { readonly name: string; readonly tokenHash: string }[];
  /** Seated after the guests, by the host among them. */
  readonly computers?: readonly { readonly name: string; readonly temper: Temper }[];
  readonly room?: Omit<Room, "owner"> | undefined;
  readonly roster?: Roster | undefined;
}

/** What comes with an action and is not kept in it: a thrower's entropy, or a newcomer's token. */
interface Extras {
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
  readonly store: Store;
  /** Hears of each new entry, as JSON, once the entry is stored. */
  onEntry: ((json: string, now: number) => void) | undefined;
  readonly #secret: Secret;
  readonly #seats: SeatKey[];
  #roster: Roster;
  #table: Table;
  #serials: Serials | undefined;

  private constructor(store: Store, { game, secret, seats, roster, table }: Stored) {
    this.game = game;
    this.store = store;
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

  view(moment?: Moment): TableView {
    return viewOf(this.game, tableAsOf(this.store, this.#table, moment));
  }

  get people(): People {
    return new People(this.#roster, this.#seats, this.#table);
  }

  playerWith(token: string): Player | undefined {
    return this.people.playerWith(hashText(token));
  }

  /** The token's player, or why the token may not act here. */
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

  /** Plays out the clock, if its deadline has passed. */
  settleOverdue(now: number): void {
    if (isOverdue(this.#table, now)) this.commit({ type: "time-out" }, now);
  }

  commit(action: Action, now: number, extras: Extras = {}): Committed | Refusal {
    const serials = "serial" in action && action.serial ? this.#recallSerials() : undefined;
    const earlier = serials?.earlierAnswer(action);
    if (earlier) return earlier.refusal ?? null;
    const row = this.#judge(action, now, extras);
    if (row && !isRefusal(row)) {
      this.store.append(row);
      this.#remember(row);
    }
    serials?.note(action, isRefusal(row) ? row : undefined);
    if (!row || isRefusal(row)) return row;
    this.onEntry?.(row.json, now);
    return row.json;
  }

  /** Gives a token a seat, or the one that it has had. `sponsor` is another token on the same phone. */
  sit(typed: string, token: string, now: number, sponsor?: string): SeatReply | Refusal {
    const name = readName(typed, this.#table);
    if (isRefusal(name)) return name;
    const by = this.playerWith(token)?.id;
    const tokenHash = by ? undefined : hashText(token);
    const action: Sit | Refusal = tokenHash
      ? this.people.toSit(name, tokenHash, sponsor && hashText(sponsor))
      : { type: "sit", name, by };
    const entry = isRefusal(action) ? action : this.commit(action, now, { tokenHash });
    return isRefusal(entry) ? entry : { playerId: this.playerWith(token)?.id ?? "", token, table: this.view() };
  }

  /** Asks the host to give a new token the seat of whoever has this name. Safe to repeat. */
  claim(typed: string, token: string, now: number): TableReply | Refusal {
    const name = readName(typed);
    if (isRefusal(name)) return name;
    const action = this.people.recognise([token]).seats.length === 0 && this.people.toClaim(name);
    const entry = !action || isRefusal(action) ? action : this.commit(action, now, { tokenHash: hashText(token) });
    return isRefusal(entry) ? entry : { table: this.view() };
  }

  /** Bans someone and everyone on their phone, at this table or an earlier one, or lifts those bans. */
  changePerson(change: PersonChange, now: number): Refusal | undefined {
    const [{ people }, { name, banned }] = [this, change];
    const hashes = people.reachedBy(change).map(({ tokenHash }) => tokenHash);
    if (hashes.length === 0) return refuse("noPerson", { name });
    const players = hashes.flatMap((hash) => people.playerWith(hash)?.id ?? []);
    const entry = players.length > 0 ? this.commit({ type: "ban", players, banned }, now) : null;
    if (isRefusal(entry)) return entry;
    const members = this.#roster.people.map((each) => (hashes.includes(each.tokenHash) ? { ...each, banned } : each));
    const roster = { ...this.#roster, people: members };
    this.store.saveRoster(roster);
    this.#roster = roster;
  }

  /** The table that a rematch would open, if the rules allow this player one. Nothing changes here. */
  planRematch(by: PlayerId, settings: Settings, now: number): Opening | Refusal {
    const id = this.#table.rematch ?? this.#secret.rematchId(JSON.stringify([this.#table.seq, settings]));
    const verdict = this.#judge({ type: "rematch", table: id, by }, now, {});
    if (isRefusal(verdict)) return verdict;

    const seated = atTable(this.#table);
    const guests = seated.flatMap((player) => {
      const tokenHash = tokenHashOf(this.#seats, player);
      return tokenHash ? { name: player.name, tokenHash } : [];
    });
    const isSameGame = settings.game === this.#table.game;
    const computers = seated.flatMap(({ name, computer }) =>
      computer && isSameGame ? { name, temper: computer } : [],
    );
    const was = this.#table.room;
    const room = was && { id: was.id, name: was.name, locked: was.locked };
    return { id, settings, guests, computers, room, roster: room && this.people.roster };
  }

  #judge(action: Action, now: number, { entropy, tokenHash }: Extras): Row | Refusal | null {
    const decision = decide(this.game, this.#table, action, { now, entropy: entropy ?? null, chains: this.#secret });
    if (isRefusal(decision)) return decision;
    if (action.type === "answer" && action.granted && this.people.hasLapsed(action.claim)) return refuse("noClaim");
    const { entry, table } = decision;
    const added = (action.type === "claim" ? table.claims : table.players)?.at(-1);
    const seat = tokenHash && added ? { player: added.id, tokenHash } : undefined;
    return entry && { json: JSON.stringify(entry), table, seat };
  }

  #recallSerials(): Serials {
    const recent = (): string[] =>
      this.store.entries(Math.max(0, this.#table.seq - SERIALS_RECALLED), SERIALS_RECALLED);
    this.#serials ??= new Serials(recent().map((json) => (JSON.parse(json) as Entry).action));
    return this.#serials;
  }

  #remember({ table, seat }: Row): void {
    this.#table = table;
    if (seat) this.#seats.push(seat);
  }
}
