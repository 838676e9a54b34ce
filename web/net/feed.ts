import { signal } from "@preact/signals";
import { audit, type Fault } from "../../core/fair/audit.ts";
import { type LogReply, PROTOCOL, type TableReply, type TableView, tableIn } from "../../core/protocol/messages.ts";
import { isRefusal } from "../../core/protocol/refusal.ts";
import { beatsOf, isThrow } from "../../core/table/beats.ts";
import type { Game } from "../../core/table/game.ts";
import { type Entry, eventsOf } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";
import type { Proof, Stage } from "../stage/stage.ts";
import { randomText } from "../visits.ts";
import { askOnce } from "./api.ts";

/** Further behind than this, the page takes the table as it stands and does not replay the log. */
const LONGEST_CATCH_UP = 1000;

export interface Alarm {
  readonly fault: Fault | "entropy";
  readonly seq: number;
}

/** Takes entries from wherever they come, and hands them to the stage once each, in order, checked. */
export class Feed {
  /** Why the page can no longer follow this table. */
  readonly ended = signal<"gone" | "outdated" | null>(null);
  readonly alarm = signal<Alarm | null>(null);
  /** The server's clock less this device's. Unknown until the socket has said. */
  skew: number | undefined;
  /** The table as far as it is known. It runs ahead of what is shown, so nothing may be drawn from it. */
  head: Table;

  readonly #game: Game;
  readonly #stage: Stage;
  /** Entropy that this page drew and has not yet seen in a draw. */
  readonly #drawn = new Set<string>();

  constructor(game: Game, stage: Stage) {
    this.#game = game;
    this.#stage = stage;
    this.head = stage.table.value;
  }

  /** False, for good, once the server speaks a protocol that this page might misdraw. */
  understands({ protocol }: { protocol: number }): boolean {
    if (protocol !== PROTOCOL) this.ended.value = "outdated";
    return !this.ended.value;
  }

  drawEntropy(): string {
    const entropy = randomText();
    this.#drawn.add(entropy);
    return entropy;
  }

  /** The table accepted a throw with this entropy, so by now a draw must have carried it. */
  expectDrawn(entropy: string, seq: number): void {
    if (this.#drawn.has(entropy)) this.alarm.value ??= { fault: "entropy", seq };
  }

  async receive(entry: Entry): Promise<void> {
    if (entry.seq > this.head.seq + 1) await this.catchUp();
    else this.#take(entry, this.skew === undefined ? Date.now() : entry.time - this.skew);
  }

  jump(view: TableView): void {
    this.head = tableIn(view);
    this.#drawn.clear();
    this.#stage.jump(this.head);
  }

  /** Fetches what the socket has not brought. It also wakes a table whose alarm is late. */
  async catchUp(): Promise<void> {
    const reply = await askOnce<TableReply>(`/${this.head.id}`);
    if (isRefusal(reply)) {
      if (reply.code === "not-found") this.ended.value = "gone";
    } else if (this.understands(reply.table)) {
      if (reply.table.seq > this.head.seq + LONGEST_CATCH_UP) this.jump(reply.table);
      else if (reply.table.seq > this.head.seq) await this.readLog(this.skew ?? 0);
    }
  }

  /** With no `skew` the entries count as long past, and are not staged. */
  async readLog(skew = Infinity): Promise<void> {
    for (let more = true; more; ) {
      const page = await askOnce<LogReply>(`/${this.head.id}/log?after=${this.head.seq}`);
      if (isRefusal(page)) return;
      for (const entry of page.entries) this.#take(entry, entry.time - skew);
      ({ more } = page);
    }
  }

  #take(entry: Entry, madeAt: number): void {
    if (entry.seq !== this.head.seq + 1 || this.ended.value) return;
    const audited = audit(this.#game, this.head, entry);
    const [draw] = eventsOf(entry.events, "draw");
    const proof: Proof = {
      fault: typeof audited === "string" ? audited : null,
      draw,
      fair: this.head.fair,
      mine: this.#drawn.delete(draw?.entropy ?? ""),
    };
    const beats = beatsOf(this.#game, this.head, entry);
    this.head = beats.at(-1)?.after ?? this.head;
    // A fault waits for its throw to land, since even that could give the throw away.
    const early = beats.some(isThrow) ? { ...proof, fault: null } : proof;
    this.#stage.push(beats.map((beat) => ({ ...beat, madeAt, proof: beat.throw ? proof : early })));
  }
}
