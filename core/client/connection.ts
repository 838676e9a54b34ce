import {
  type Presence,
  type Reaction,
  type ServerMessage,
  TABLE_GONE,
  type TableView,
  tableIn,
} from "../protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { deadlineOf } from "../table/clock.ts";
import { knowsProtocol } from "../table/editions.ts";
import type { Game } from "../table/game.ts";
import type { Entry } from "../table/log.ts";
import type { PlayerId, Table } from "../table/table.ts";
import { type Checked, type ClientFault, Feed } from "./feed.ts";
import { type Line, resending, type Transport } from "./transport.ts";

/** Further behind than this, the table is taken as it stands. */
const LONGEST_CATCH_UP = 1000;
/** With no socket the table is asked this often: soon after play, and seldom when it has been quiet. */
const POLL_MS = { least: 1000, most: 10_000 };
/** How late the table's alarm may be before a read wakes the table. */
const LATE_MS = 3000;

/** A `polling` client has no socket but misses nothing. The last three statuses are final. */
export type Status = "connecting" | "live" | "polling" | "lost" | "gone" | "outdated" | "closed";

export const isOver = (status: Status): boolean => ["gone", "outdated", "closed"].includes(status);

export interface Alarm {
  readonly fault: ClientFault;
  readonly seq: number;
}

/** An `alarm` comes by itself only when its entry has been given out already. Otherwise the entry has the fault. */
export type Update =
  | ({ readonly type: "entry" } & Checked)
  | ({ readonly type: "alarm" } & Alarm)
  | { readonly type: "status"; readonly status: Status }
  | { readonly type: "table"; readonly table: Table }
  | { readonly type: "presence"; readonly presence: Presence }
  | { readonly type: "score" }
  | { readonly type: "reaction"; readonly player: PlayerId; readonly emoji: Reaction };

/** Follows one table: by the socket while there is one, and by polling while there is none. */
export class Connection {
  readonly game: Game;
  readonly transport: Transport;
  status: Status = "connecting";
  /** The first check that failed. From then on the table is not to be trusted. */
  alarm: Alarm | null = null;

  protected readonly feed: Feed;
  readonly #listeners = new Set<(update: Update) => void>();
  readonly #line: Line;
  readonly #timer: ReturnType<typeof setInterval>;
  /** The server's clock less this one. */
  #skew = 0;
  #tokens: readonly string[] = [];
  #askedAt = Date.now();
  #catchingUp: Promise<unknown> | undefined;

  constructor(transport: Transport, game: Game, table: Table) {
    this.transport = transport;
    this.game = game;
    this.feed = new Feed(game, table, (checked) => {
      if (checked.fault) this.alarm ??= { fault: checked.fault, seq: checked.entry.seq };
      this.#tell({ type: "entry", ...checked });
    });
    this.#line = transport.follow({
      after: () => this.feed.last,
      onOpen: () => this.greet(this.#tokens),
      onMessage: (message) => this.#hear(message),
      onLost: (code) => this.#lose(code),
    });
    this.#timer = setInterval(() => this.#isPollDue() && this.#poll(), POLL_MS.least);
  }

  /** The table after the last entry that was given out. */
  get table(): Table {
    return this.feed.table;
  }

  /** The time by the table's clock. */
  now(): number {
    return Date.now() + this.#skew;
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (update: Update) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** True once the table is as wanted. False if a check fails first, or the table can no longer be followed. */
  until(isWanted: (table: Table) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const look = (): void => {
        const hasFailed = this.alarm !== null || isOver(this.status);
        if (!hasFailed && !isWanted(this.table)) return;
        stop();
        resolve(!hasFailed);
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  /** Shows the others that these seats are connected. */
  protected greet(tokens: readonly string[]): void {
    this.#tokens = tokens;
    this.#line.send({ type: "hello", tokens });
  }

  react(emoji: Reaction): void {
    this.#line.send({ type: "react", emoji });
  }

  /** For a device that has just woken: finds out now whether the socket is still alive. */
  wake(): void {
    if (!isOver(this.status)) this.#line.check();
  }

  close(): void {
    this.#end("closed");
  }

  protected raise(alarm: Alarm): void {
    this.alarm ??= alarm;
    this.#tell({ type: "alarm", ...alarm });
  }

  #end(status: Status): void {
    clearInterval(this.#timer);
    this.#line.close();
    this.#become(status);
  }

  /** Fetches every entry up to this reply's, without relying on the socket. False if some could not be had. */
  protected async reach(table: TableView, entry?: Entry | null): Promise<boolean> {
    if (!knowsProtocol(table)) this.#end("outdated");
    else if (entry) this.feed.add(entry);
    if (!isOver(this.status) && table.seq > this.feed.last + LONGEST_CATCH_UP) this.#jump(table);
    while (this.feed.last < table.seq && !isOver(this.status)) {
      const after = this.feed.last;
      const page = await resending(() => this.transport.log(after));
      if (!isRefusal(page)) for (const each of page.entries) this.feed.add(each);
      if (this.feed.last === after) return false;
    }
    return true;
  }

  /** Fetches whatever has not come by itself. Gives the reason, if the present table is still not in hand. */
  async catchUp(): Promise<Refusal | undefined> {
    this.#askedAt = Date.now();
    const reply = await this.transport.read();
    if (isRefusal(reply) && reply.code === "not-found") this.#end("gone");
    if (this.status === "polling" || this.status === "lost") this.#become(isRefusal(reply) ? "lost" : "polling");
    if (isRefusal(reply)) return reply;
    return (await this.reach(reply.table)) ? undefined : refuse("unreachable");
  }

  #poll(): void {
    this.#catchingUp ??= this.catchUp().finally(() => {
      this.#catchingUp = undefined;
    });
  }

  #isPollDue(): boolean {
    const { table } = this.feed;
    const now = this.now();
    const waited = Date.now() - this.#askedAt;
    if (this.status === "live") return waited >= LATE_MS && now - (deadlineOf(table) ?? Infinity) >= LATE_MS;
    return this.status !== "connecting" && waited >= Math.min((now - table.time) / 20, POLL_MS.most);
  }

  #hear(message: ServerMessage): void {
    if (isOver(this.status)) return;
    if (!knowsProtocol(message)) this.#end("outdated");
    else if (message.type === "table") this.#jump(message.table);
    else if (message.type === "reaction" || message.type === "score") this.#tell(message);
    else if (message.type === "presence") this.#meet(message, message.now);
    else if (message.type === "entry") {
      this.feed.add(message.entry);
      if (this.feed.last < message.entry.seq) this.#poll();
    }
  }

  #meet({ players, watchers }: Presence, now: number): void {
    // A message that waited in a frozen tab is old, so the quickest one on this socket tells the time best.
    this.#skew = Math.max(now - Date.now(), this.status === "live" ? this.#skew : -Infinity);
    this.#become("live");
    this.#tell({ type: "presence", presence: { players, watchers } });
  }

  #lose(code: number | undefined): void {
    if (code === TABLE_GONE) this.#end("gone");
    else {
      if (this.status !== "lost") this.#become("polling");
      this.#poll();
    }
  }

  #jump(view: TableView): void {
    this.feed.jump(tableIn(view));
    this.#tell({ type: "table", table: this.feed.table });
  }

  #tell(update: Update): void {
    for (const listener of [...this.#listeners]) listener(update);
  }

  #become(status: Status): void {
    if (status === this.status || isOver(this.status)) return;
    this.status = status;
    this.#tell({ type: "status", status });
  }
}
