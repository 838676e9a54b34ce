import { DurableObject } from "cloudflare:workers";
import { isOverdue } from "../rules/clock.ts";
import { IDLE_DAYS } from "../rules/limits.ts";
import type { Action, Move } from "../rules/log.ts";
import { movesOpenTo, refusePlayer } from "../rules/moves.ts";
import { TABLE_GONE, type TurnReply } from "../rules/protocol.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import { refuseRequest } from "../rules/request-reasons.ts";
import { type Player, type PlayerId, playerOf, type Settings } from "../rules/table.ts";
import { Alarm, expiryOf } from "./alarm.ts";
import { Bucket, limitsAreOn } from "./bucket.ts";
import { refusalResponse } from "./failure.ts";
import { type Committed, type Guest, Keeper } from "./keeper.ts";
import { entryMessage, readMessage } from "./messages.ts";
import { backlog, logPage, type Moment, recordStream, tableAt } from "./reading.ts";
import { close, MOST_SOCKETS, Sockets } from "./sockets.ts";
import { Store } from "./store.ts";

const SEAT_RATE = { perSecond: 10, burst: 50 };

/** Replies cross to the Worker as JSON text, which is cheaper to copy than objects and is sent on as it is. */
export type Reply = string | Refusal;

export const noTable = (): Refusal => refuseRequest("noTable", { days: IDLE_DAYS });

/** One table. It connects the platform's events to the keeper, and holds no rule itself. */
export class TableObject extends DurableObject<Env> {
  readonly #store = new Store(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx.storage);
  readonly #sockets = new Sockets(this.ctx);
  readonly #buckets = new Map<PlayerId, Bucket>();
  #keeper: Keeper | undefined;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.load());
  }

  open(id: string, settings: Settings, guests: readonly Guest[] = []): string {
    const now = Date.now();
    this.#keeper = Keeper.open(this.#store, id, settings, guests, now);
    this.#alarm.arm(this.#keeper.table, now);
    return JSON.stringify({ table: this.#keeper.view() });
  }

  read(moment?: Moment): Reply {
    return this.#awake((keeper) => JSON.stringify({ table: keeper.view(tableAt(this.#store, keeper.table, moment)) }));
  }

  log(after: number): Reply {
    return this.#awake((keeper) => logPage(this.#store, keeper.table, after));
  }

  turn(token: string | null): Reply {
    return this.#awake((keeper, now) => {
      const player = token === null ? null : playerOf(keeper.table, keeper.playerWith(token));
      if (player === undefined) return refuseRequest("badToken");
      const actions = player ? movesOpenTo(keeper.game, keeper.table, player, now) : [];
      return JSON.stringify({ turn: keeper.view().turn, actions, playerId: player?.id ?? null } satisfies TurnReply);
    });
  }

  sit(name: string, token: string): { json: string; created: boolean } | Refusal {
    return this.#awake((keeper, now) => {
      const by = keeper.playerWith(token);
      const entry =
        this.#tooFast(by, now) ?? this.#commit(keeper, { type: "sit", name, by }, now, null, by ? undefined : token);
      if (isRefusal(entry)) return entry;
      return {
        json: JSON.stringify({ playerId: keeper.playerWith(token), token, table: keeper.view() }),
        created: !by,
      };
    });
  }

  move(token: string, move: Move, entropy: string | null = null): Reply {
    return this.#asPlayer(token, (keeper, { id }, now) => {
      const entry = this.#commit(keeper, { ...move, by: id }, now, entropy);
      return isRefusal(entry) ? entry : `{"entry":${entry},"table":${JSON.stringify(keeper.view())}}`;
    });
  }

  /** Opens the next table first, so that nobody is ever sent on to one that does not exist. */
  async rematch(token: string, id: string): Promise<Reply> {
    const move = { type: "rematch", table: id } as const;
    const keeper = this.#asPlayer(token, (kept, player) => refusePlayer(kept.table, player, move) ?? kept);
    if (isRefusal(keeper)) return keeper;
    const { game, dice, rules, chips, clock, rematch } = keeper.table;
    if (!rematch) await this.env.TABLES.getByName(id).open(id, { game, dice, rules, chips, clock }, keeper.guests());
    return this.move(token, move);
  }

  /** The two replies that last, a socket and a stream, cannot cross by RPC as cheaply as by fetch. */
  override fetch(request: Request): Response {
    const { pathname, searchParams } = new URL(request.url);
    const reply = this.#awake((keeper) => {
      if (pathname === "/record") return new Response(recordStream(this.#store, keeper.table));
      if (this.#sockets.areFull) return refuseRequest("tooManySockets", { most: MOST_SOCKETS, seconds: 30 });
      return this.#sockets.accept(backlog(this.#store, keeper, Number(searchParams.get("after"))));
    });
    return isRefusal(reply) ? refusalResponse(reply) : reply;
  }

  override alarm(): void {
    this.#alarm.forget();
    this.#awake((keeper, now) => {
      this.#alarm.arm(keeper.table, now);
      this.#sockets.announce(keeper.table, now);
    });
  }

  override webSocketMessage(socket: WebSocket, text: string | ArrayBuffer): void {
    this.#awake((keeper, now) => {
      const message = this.#sockets.admit(socket, text, now, limitsAreOn(this.env)) ? readMessage(text) : null;
      if (message?.type === "react") this.#sockets.react(socket, message.emoji, keeper.table);
      if (message?.type !== "hello") return;
      const players = message.tokens.flatMap((token) => keeper.playerWith(token) ?? []);
      this.#sockets.greet(socket, players, keeper.table, now);
    });
  }

  override webSocketClose(socket: WebSocket): void {
    // The client's own code may be 1005 or 1006, which cannot be sent back.
    close(socket, 1000, "");
    this.#awake((keeper, now) => this.#sockets.announce(keeper.table, now));
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  /** Every event starts here and settles what is overdue, since an alarm may come late or never. */
  #awake<T>(work: (keeper: Keeper, now: number) => T): T | Refusal {
    const now = Date.now();
    const stored = this.#keeper ? null : this.#store.load();
    if (stored) this.#keeper = new Keeper(this.#store, stored);
    if (this.#keeper && now >= expiryOf(this.#keeper.table)) this.#delete();
    if (!this.#keeper) return noTable();
    if (isOverdue(this.#keeper.table, now)) this.#commit(this.#keeper, { type: "time-out" }, now);
    return work(this.#keeper, now);
  }

  #asPlayer<T>(token: string, work: (keeper: Keeper, player: Player, now: number) => T): T | Refusal {
    return this.#awake((keeper, now) => {
      const player = playerOf(keeper.table, keeper.playerWith(token));
      if (!player) return refuseRequest("badToken");
      return this.#tooFast(player.id, now) ?? work(keeper, player, now);
    });
  }

  #commit(keeper: Keeper, action: Action, now: number, entropy?: string | null, token?: string): Committed | Refusal {
    const entry = keeper.commit(action, now, entropy, token);
    if (typeof entry !== "string") return entry;
    this.#alarm.arm(keeper.table, now);
    // The output gate holds these back until the row is on disk.
    this.#sockets.broadcast(entryMessage(entry));
    return entry;
  }

  #tooFast(player: PlayerId | undefined, now: number): Refusal | undefined {
    if (!player || !limitsAreOn(this.env)) return;
    const bucket = this.#buckets.get(player) ?? new Bucket(SEAT_RATE);
    this.#buckets.set(player, bucket);
    return bucket.take(now) ? undefined : refuseRequest("seatTooFast", { seconds: 1 });
  }

  /** The instance outlives `deleteAll`, so its memory and sockets must go too. */
  #delete(): void {
    this.#keeper = undefined;
    this.#alarm.forget();
    this.#sockets.closeAll(TABLE_GONE, "The table was deleted");
    void this.ctx.blockConcurrencyWhile(() => this.ctx.storage.deleteAll());
  }
}
