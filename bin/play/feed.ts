import { openSocket } from "../../core/client/socket.ts";
import type { Line } from "../../core/client/transport.ts";
import {
  type LogReply,
  PROTOCOL,
  type ServerMessage,
  TABLE_GONE,
  type TableView,
  tableIn,
} from "../../core/protocol/messages.ts";
import { IDLE_DAYS } from "../../core/table/limits.ts";
import type { Entry } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";
import { en as words } from "../../core/words/en/index.ts";
import { Failure } from "../failure.ts";
import { apiOf, type Link } from "../link.ts";
import { accepted, request } from "../request.ts";
import { prompts } from "./words.ts";

/** A table's entries as they come, by socket or in a reply, put in order and each given out once. */
export class Feed {
  /** The table as far as it has been shown. */
  table: Table;
  isDown = false;
  readonly #link: Link;
  readonly #socket: Line;
  readonly #entries = new Map<number, Entry>();
  #news = new AbortController();
  /** Sent in place of a backlog that is too long. */
  #present: TableView | undefined;
  #failure: Failure | undefined;

  constructor(link: Link, table: Table, token: string) {
    this.table = table;
    this.#link = link;
    this.#socket = openSocket((after) => `${apiOf(link)}/live?after=${after}`, {
      after: () => this.table.seq,
      onOpen: () => {
        this.greet(token);
        this.#note(false);
      },
      onMessage: (message) => this.#hear(message),
      onLost: (code) => {
        if (code === TABLE_GONE) this.#failure = new Failure(`${words.noTable}. ${words.noTableWhy(IDLE_DAYS)}`);
        this.#note(true);
      },
    });
  }

  /** Aborts once something has come that `next` has not given out. */
  get news(): AbortSignal {
    return this.#news.signal;
  }

  /** How many entries wait to be shown. */
  get backlog(): number {
    return this.#entries.size;
  }

  /** Shows the other players that this token's seat is connected. */
  greet(token: string): void {
    this.#socket.send({ type: "hello", tokens: [token] });
  }

  add(entry: Entry): void {
    if (entry.seq <= this.table.seq || this.#entries.has(entry.seq)) return;
    this.#entries.set(entry.seq, entry);
    this.#news.abort();
  }

  /** Makes sure of every entry up to `seq`, or of all that there are, without relying on the socket. */
  async reach(seq = Infinity): Promise<void> {
    let after = this.table.seq;
    while (this.#entries.has(after + 1)) after++;
    for (let more = after < seq; more; ) {
      const page = accepted(await request<LogReply>(`${apiOf(this.#link)}/log?after=${after}`));
      for (const entry of page.entries) this.add(entry);
      after += page.entries.length;
      more = page.more && page.entries.length > 0;
    }
  }

  /** The entry that follows `table`, which the caller moves on once it has shown it. */
  next(): Entry | undefined {
    if (this.#failure) throw this.#failure;
    if (this.#present) this.table = tableIn(this.#present);
    this.#present = undefined;
    for (const seq of this.#entries.keys()) if (seq <= this.table.seq) this.#entries.delete(seq);
    const entry = this.#entries.get(this.table.seq + 1);
    if (!entry && this.news.aborted) this.#news = new AbortController();
    return entry;
  }

  close(): void {
    this.#socket.close();
  }

  #hear(message: ServerMessage | null): void {
    if (!message) return;
    if (message.protocol !== PROTOCOL) this.#failure = new Failure(prompts.outdated);
    else if (message.type === "table") this.#present = message.table;
    else if (message.type === "entry") this.add(message.entry);
    if (this.#failure || this.#present) this.#news.abort();
  }

  #note(isDown: boolean): void {
    if (isDown !== this.isDown) this.#news.abort();
    this.isDown = isDown;
  }
}
