import type { TableClient, Update } from "../../core/client/client.ts";
import type { Checked } from "../../core/client/feed.ts";
import { IDLE_DAYS } from "../../core/table/limits.ts";
import type { Table } from "../../core/table/table.ts";
import type { Reader } from "../../core/words/call.ts";
import { en as words } from "../../core/words/en/index.ts";
import { refusals } from "../../core/words/en/refusals.ts";
import { Failure } from "../failure.ts";
import type { TerminalGame } from "./games/game.ts";
import { tell } from "./tell.ts";
import type { Terminal } from "./terminal.ts";
import { prompts } from "./words.ts";

/** The wait before each throw, and the most for all that are yet to be told, so as not to fall behind the others. */
const PACE_MS = { each: 1000, most: 8000 };

/** Holds what the client hears until the player is ready for it, and tells it at a pace that they can read. */
export class Teller {
  /** The table as far as it has been told. */
  table: Table;
  readonly #terminal: Terminal;
  readonly #game: TerminalGame;
  readonly #untold: Update[] = [];
  #news = new AbortController();
  #wasLost = false;

  constructor(terminal: Terminal, game: TerminalGame, client: TableClient) {
    this.table = client.table;
    this.#terminal = terminal;
    this.#game = game;
    client.subscribe((update) => {
      if (update.type === "presence" || update.type === "reaction") return;
      this.#untold.push(update);
      this.#news.abort();
    });
  }

  /** Aborts once there is something to tell. */
  get news(): AbortSignal {
    return this.#news.signal;
  }

  /** Tells all that has happened, and yields each entry once it is told. Throws when play cannot go on. */
  async *catchUp(reader: Reader): AsyncGenerator<Checked> {
    for (let update = this.#untold.shift(); update; update = this.#untold.shift()) {
      if (update.type === "alarm") throw new Failure(words.alarm(words.faults[update.fault], update.seq));
      if (update.type === "table") this.table = update.table;
      if (update.type === "status") this.#tellStatus(update.status);
      if (update.type !== "entry") continue;
      await this.#tellEntry(update, reader);
      yield update;
    }
    this.#news = new AbortController();
  }

  async #tellEntry({ entry, beats, fault, mine }: Checked, reader: Reader): Promise<void> {
    // The client allows for a seat that is open in two tabs. Nobody shares this one.
    const isForged = fault === null && !mine && entry.action.type === "turn" && entry.action.by === reader;
    if (fault || isForged) throw new Failure(words.alarm(words.faults[fault ?? "entropy"], entry.seq));

    const pause = Math.min(PACE_MS.each, PACE_MS.most / beats.length / (this.#untold.length + 1));
    for (const beat of beats) {
      if (beat.throw) await this.#terminal.pause(pause);
      this.#terminal.say(...tell(this.#game, beat, reader));
      this.table = beat.after;
    }
  }

  #tellStatus(status: TableClient["status"]): void {
    if (status === "outdated") throw new Failure(refusals.outdated);
    if (status === "gone") throw new Failure(`${words.noTable}. ${words.noTableWhy(IDLE_DAYS)}`);
    const isLost = status === "lost";
    if (isLost !== this.#wasLost) this.#terminal.say(isLost ? words.reconnecting : prompts.reconnected);
    this.#wasLost = isLost;
  }
}
