import { DurableObject } from "cloudflare:workers";
import { GAMES } from "../../core/games/index.ts";
import { type Committed, Keeper, type Opening } from "../../core/keeper/keeper.ts";
import { logPage, type Moment, recordPieces } from "../../core/keeper/reading.ts";
import { type PeopleReply, type PersonChange, TABLE_GONE, type TurnReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { expiryOf } from "../../core/table/clock.ts";
import { knowsEdition } from "../../core/table/editions.ts";
import type { Move, RoomChange } from "../../core/table/log.ts";
import { movesOpenTo } from "../../core/table/moves.ts";
import { type SettingsChange, settingsAfter } from "../../core/table/settings.ts";
import { isFinished, type Player, type PlayerId } from "../../core/table/table.ts";
import { worded } from "../../core/words/worded.ts";
import { Alarm } from "./alarm.ts";
import { Buckets } from "./bucket.ts";
import { explainFailure, noTable, refusalResponse } from "./failure.ts";
import { writeMessage } from "./messages.ts";
import { Sockets } from "./sockets.ts";
import { SqlStore } from "./store.ts";

const SEAT_RATE = { perSecond: 10, burst: 50 };

/** Replies cross to the Worker as JSON text, which is cheaper to copy than objects and is sent on as it is. */
export type Reply = string | Refusal;

const json = (reply: object): Reply => (isRefusal(reply) ? reply : JSON.stringify(reply));

/** One table. It connects the platform's events to the keeper, and holds no rule itself. */
export class TableObject extends DurableObject<Env> {
  readonly #store = new SqlStore(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx.storage);
  readonly #sockets = new Sockets(this.ctx, this.env);
  readonly #seatRate = new Buckets<PlayerId>(SEAT_RATE, this.env);
  #keeper: Keeper | undefined;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.load());
  }

  /**
   * Safe to repeat: a table that is open already is only read. For a moment after a deploy the Worker may be newer
   * than this object, which must not play a later edition's table by its own rules.
   */
  create(opening: Opening): Reply {
    if (!knowsEdition(opening.settings)) return refuse("unavailable");
    return this.#awake((keeper) => json({ table: keeper.view() }), opening);
  }

  read(moment?: Moment): Reply {
    return this.#awake((keeper) => json({ table: keeper.view(moment) }));
  }

  log(after: number): Reply {
    return this.#awake(({ store, table }) => logPage(store, table, after));
  }

  turn(token: string | null): Reply {
    return this.#awake((keeper, now) => {
      const player = token === null ? null : keeper.authorise(token);
      if (isRefusal(player)) return player;
      const actions = player ? movesOpenTo(keeper.game, keeper.table, player, now) : [];
      return json({ turn: keeper.view().turn, actions, playerId: player?.id ?? null } satisfies TurnReply);
    });
  }

  sit(name: string, token: string, sponsor?: string): { json: string; created: boolean } | Refusal {
    return this.#awake((keeper, now) => {
      const by = keeper.playerWith(token)?.id;
      const reply = (by && this.#tooFast(by, now)) || keeper.sit(name, token, now, sponsor);
      return isRefusal(reply) ? reply : { json: JSON.stringify(reply), created: !by };
    });
  }

  recognise(tokens: readonly string[]): Reply {
    return this.#awake(({ people }) => json(people.recognise(tokens)));
  }

  claim(name: string, token: string): Reply {
    return this.#awake((keeper, now) => json(keeper.claim(name, token, now)));
  }

  move(token: string, move: Move, entropy?: string): Reply {
    return this.#asPlayer(token, (keeper, { id }, now) => {
      const entry = keeper.commit({ ...move, by: id }, now, { entropy });
      return isRefusal(entry) ? entry : `{"entry":${entry},"table":${JSON.stringify(keeper.view())}}`;
    });
  }

  async rematch(token: string, change: SettingsChange): Promise<Reply> {
    // Nothing else is let in meanwhile, so no ban, lock or rival rematch can miss the next table.
    const reply = await this.ctx.blockConcurrencyWhile(() => this.#handOver(token, change).catch(this.#explain));
    const room = this.#keeper?.table.room;
    // Reading has the room score the match. If that fails, its next event or its alarm does.
    if (room && !isRefusal(reply)) await this.env.ROOMS.getByName(room.id).read().catch(this.#explain);
    return reply;
  }

  changeRoom(token: string, change: RoomChange): Committed | Refusal {
    return this.#asOwner(token, (keeper, now) => keeper.commit({ type: "room", ...change }, now));
  }

  /** Lists whom the room knows, after banning one of them or lifting their ban. */
  people(token: string, change?: PersonChange): Reply {
    return this.#asOwner(token, (keeper, now) => {
      const refusal = change && keeper.changePerson(change, now);
      return refusal ?? json({ people: keeper.people.list() } satisfies PeopleReply);
    });
  }

  announceScore(): Refusal | undefined {
    return this.#awake((keeper) => void this.#sockets.broadcast(writeMessage(keeper.table, { type: "score" })));
  }

  refuseOtherThanOwner(token: string): Refusal | undefined {
    return this.#awake((keeper) => keeper.refuseOtherThanOwner(token));
  }

  /** Safe to repeat. Gives the table that its players had gone on to. */
  delete(): string | null {
    const rematch = (this.#keeper ?? Keeper.load(this.#store))?.table.rematch ?? null;
    this.#keeper = undefined;
    // The instance outlives `deleteAll`, so its memory and sockets must go too.
    this.#alarm.forget();
    this.#sockets.closeAll(TABLE_GONE, "The table was deleted");
    void this.ctx.blockConcurrencyWhile(() => this.ctx.storage.deleteAll());
    return rematch;
  }

  /** Checks that storage answers. It is asked of an object that holds no table, so "not found" is the healthy reply. */
  health(): Reply {
    const reply = this.read();
    return isRefusal(reply) && reply.code !== "not-found" ? reply : JSON.stringify({ ok: true });
  }

  /** The two replies that last: a socket cannot cross by RPC, and a stream crosses more cheaply by fetch. */
  override fetch(request: Request): Response {
    const { pathname, searchParams } = new URL(request.url);
    const reply = this.#awake((keeper) =>
      pathname === "/record"
        ? new Response(recordStream(keeper))
        : this.#sockets.accept(keeper, Number(searchParams.get("after"))),
    );
    return isRefusal(reply) ? refusalResponse(reply) : reply;
  }

  override alarm(): void {
    this.#alarm.forget();
    const outcome = this.#awake((keeper, now) => this.#sockets.announce(keeper.table, now));
    // The platform rings again only after a throw.
    if (isRefusal(outcome) && outcome.code !== "not-found") throw new Error(outcome.reason);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    this.#awake((keeper, now) => this.#sockets.hear(socket, data, keeper, now));
  }

  override webSocketClose(socket: WebSocket): void {
    this.#sockets.release(socket);
    this.#awake((keeper, now) => this.#sockets.announce(keeper.table, now));
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  /**
   * Every event runs in here. It settles what is overdue and sets the alarm again, since an alarm may come late or
   * never. It logs errors on this side, since their stack does not cross to the Worker.
   */
  #awake<T>(work: (keeper: Keeper, now: number) => T, opening?: Opening): T | Refusal {
    const now = Date.now();
    try {
      this.#keeper ??=
        Keeper.load(this.#store) ?? (opening && Keeper.open(GAMES[opening.settings.game], this.#store, opening, now));
      if (this.#keeper && now >= expiryOf(this.#keeper.table)) this.delete();
      if (!this.#keeper) return noTable();
      const keeper = this.#keeper;
      // The output gate holds what is sent until the row is on disk.
      keeper.onEntry ??= (entry, time) => this.#sockets.publish(entry, keeper.table, time);
      keeper.settleOverdue(now);
      const result = work(keeper, now);
      this.#alarm.arm(keeper.table, now);
      return result;
    } catch (error) {
      return this.#explain(error);
    }
  }

  /** Opens the next table first, so that nobody is ever sent on to one that does not exist. */
  async #handOver(token: string, change: SettingsChange): Promise<Reply> {
    const next = this.#asPlayer(token, (keeper, { id }, now) => {
      const settings = settingsAfter(GAMES, keeper.table, change);
      return isRefusal(settings) ? settings : keeper.planRematch(id, settings, now);
    });
    if (isRefusal(next)) return next;
    const isOver = this.#keeper && isFinished(this.#keeper.table);
    const opened: Reply | null = isOver ? null : await this.env.TABLES.getByName(next.id).create(next);
    return isRefusal(opened) ? opened : this.move(token, { type: "rematch", table: next.id });
  }

  #asPlayer<T>(token: string, work: (keeper: Keeper, player: Player, now: number) => T): T | Refusal {
    return this.#awake((keeper, now) => {
      const player = keeper.authorise(token);
      if (isRefusal(player)) return player;
      return this.#tooFast(player.id, now) ?? work(keeper, player, now);
    });
  }

  #asOwner<T>(token: string, work: (keeper: Keeper, now: number) => T): T | Refusal {
    return this.#awake(
      (keeper, now) => keeper.refuseOtherThanOwner(token) ?? this.#tooFast("owner", now) ?? work(keeper, now),
    );
  }

  #tooFast(player: PlayerId, now: number): Refusal | undefined {
    return this.#seatRate.take(player, now) ? undefined : refuse("seatTooFast", { seconds: 1 });
  }

  readonly #explain = (error: unknown): Refusal =>
    explainFailure(error, this.#keeper?.table.id ?? this.ctx.id.name ?? null);
}

function recordStream({ store, table }: Keeper): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  const pieces = recordPieces(store, table);
  return new ReadableStream({
    pull(controller): void {
      try {
        const piece = pieces.next();
        if (piece.done) controller.close();
        else controller.enqueue(encoder.encode(piece.value));
      } catch (error) {
        // The status has been sent, so the download can only be broken off.
        controller.error(new Error(worded(explainFailure(error, table.id)).message));
      }
    },
  });
}
