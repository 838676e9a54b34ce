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
import type { Entry } from "../table/log.ts";
import type { PlayerId, Table } from "../table/table.ts";
import type { Feed } from "./feed.ts";
import { type Line, resending, type Transport } from "./transport.ts";

/** Further behind than this, the table is taken as it stands. */
const LONGEST_CATCH_UP = 1000;
/** With no socket the table is asked this often: soon after play, and seldom when it has been quiet. */
const POLL_MS = { least: 1000, most: 10_000 };
/** How late the table's alarm may be before a read wakes the table. */
const LATE_MS = 3000;

/** `polling` has no socket but misses nothing. The last three are for good. */
export type Status = "connecting" | "live" | "polling" | "lost" | "gone" | "outdated" | "closed";

export const isOver = (status: Status): boolean => ["gone", "outdated", "closed"].includes(status);

export type News =
  | { readonly type: "status"; readonly status: Status }
  | { readonly type: "table"; readonly table: Table }
  | { readonly type: "presence"; readonly presence: Presence }
  | { readonly type: "score" }
  | { readonly type: "reaction"; readonly player: PlayerId; readonly emoji: Reaction };

/** Keeps a feed up to date: by the socket while there is one, and by polling while there is none. */
export class Connection {
  status: Status = "connecting";
  /** The server's clock less this one. */
  skew = 0;

  readonly #transport: Transport;
  readonly #feed: Feed;
  readonly #onNews: (news: News) => void;
  readonly #line: Line;
  readonly #timer: ReturnType<typeof setInterval>;
  #tokens: readonly string[] = [];
  #askedAt = Date.now();
  #catchingUp: Promise<unknown> | undefined;

  constructor(transport: Transport, feed: Feed, onNews: (news: News) => void) {
    this.#transport = transport;
    this.#feed = feed;
    this.#onNews = onNews;
    this.#line = transport.follow({
      after: () => feed.last,
      onOpen: () => this.greet(this.#tokens),
      onMessage: (message) => this.#hear(message),
      onLost: (code) => this.#lose(code),
    });
    this.#timer = setInterval(() => this.#isPollDue() && this.#poll(), POLL_MS.least);
  }

  /** Shows the others that these seats are connected. */
  greet(tokens: readonly string[]): void {
    this.#tokens = tokens;
    this.#line.send({ type: "hello", tokens });
  }

  react(emoji: Reaction): void {
    this.#line.send({ type: "react", emoji });
  }

  check(): void {
    if (!isOver(this.status)) this.#line.check();
  }

  close(status: Status = "closed"): void {
    clearInterval(this.#timer);
    this.#line.close();
    this.#become(status);
  }

  /** Fetches every entry up to this reply's, without relying on the socket. False if some could not be had. */
  async reach(table: TableView, entry?: Entry | null): Promise<boolean> {
    if (!knowsProtocol(table)) this.close("outdated");
    else if (entry) this.#feed.add(entry);
    if (!isOver(this.status) && table.seq > this.#feed.last + LONGEST_CATCH_UP) this.#jump(table);
    while (this.#feed.last < table.seq && !isOver(this.status)) {
      const after = this.#feed.last;
      const page = await resending(() => this.#transport.log(after));
      if (!isRefusal(page)) for (const each of page.entries) this.#feed.add(each);
      if (this.#feed.last === after) return false;
    }
    return true;
  }

  /** Gives the reason, if the present table is still not in hand. */
  async catchUp(): Promise<Refusal | undefined> {
    this.#askedAt = Date.now();
    const reply = await this.#transport.read();
    if (isRefusal(reply) && reply.code === "not-found") this.close("gone");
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
    const { table } = this.#feed;
    const now = Date.now() + this.skew;
    const waited = Date.now() - this.#askedAt;
    if (this.status === "live") return waited >= LATE_MS && now - (deadlineOf(table) ?? Infinity) >= LATE_MS;
    return this.status !== "connecting" && waited >= Math.min((now - table.time) / 20, POLL_MS.most);
  }

  #hear(message: ServerMessage): void {
    if (isOver(this.status)) return;
    if (!knowsProtocol(message)) this.close("outdated");
    else if (message.type === "table") this.#jump(message.table);
    else if (message.type === "reaction" || message.type === "score") this.#onNews(message);
    else if (message.type === "presence") this.#meet(message, message.now);
    else if (message.type === "entry") {
      this.#feed.add(message.entry);
      if (this.#feed.last < message.entry.seq) this.#poll();
    }
  }

  #meet({ players, watchers }: Presence, now: number): void {
    // A message that waited in a frozen tab is old, so the quickest one on this socket tells the time best.
    this.skew = Math.max(now - Date.now(), this.status === "live" ? this.skew : -Infinity);
    this.#become("live");
    this.#onNews({ type: "presence", presence: { players, watchers } });
  }

  #lose(code: number | undefined): void {
    if (code === TABLE_GONE) this.close("gone");
    else {
      if (this.status !== "lost") this.#become("polling");
      this.#poll();
    }
  }

  #jump(view: TableView): void {
    this.#feed.jump(tableIn(view));
    this.#onNews({ type: "table", table: this.#feed.table });
  }

  #become(status: Status): void {
    if (status === this.status || isOver(this.status)) return;
    this.status = status;
    this.#onNews({ type: "status", status });
  }
}
