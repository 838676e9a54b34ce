import type { TableClient } from "../../core/client/client.ts";
import type { Update } from "../../core/client/connection.ts";
import type { Checked } from "../../core/client/feed.ts";
import { GAMES } from "../../core/games/index.ts";
import { type Beat, isThrow } from "../../core/table/beats.ts";
import { IDLE_DAYS } from "../../core/table/limits.ts";
import type { Event } from "../../core/table/log.ts";
import { lastRoundOf } from "../../core/table/standings.ts";
import { playerOf, present, type Table } from "../../core/table/table.ts";
import { isolated, marked, type Reader, who } from "../../core/words/call.ts";
import { does } from "../../core/words/en/grammar.ts";
import { en as words } from "../../core/words/en/index.ts";
import { refusals } from "../../core/words/en/refusals.ts";
import { lastRoundCall } from "../../core/words/narration/last-round.ts";
import { count } from "../../core/words/numbers.ts";
import { Failure } from "../failure.ts";
import { standingLines } from "../output.ts";
import type { TerminalGame } from "./games/game.ts";
import type { Terminal } from "./terminal.ts";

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
    // The client lets pass a throw that it did not send, as another tab may have. A terminal's seat has no other tab.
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
    if (isLost !== this.#wasLost) this.#terminal.say(isLost ? words.reconnecting : "Connected again.");
    this.#wasLost = isLost;
  }
}

const OF_ME: Partial<Record<Event["type"], string>> = {
  away: words.wereAway,
  excused: "The clock ran out, so the table went on. Your seat is kept.",
  left: "You no longer have a seat: another player freed it.",
};

const OF_OTHERS: Partial<Record<Event["type"], string>> = {
  joined: "sits down",
  returned: "sits down",
  away: "is away",
  back: "is back",
  left: "leaves the table",
};

/** A beat in words, from the reader's side. */
function tell(game: TerminalGame, beat: Beat, reader: Reader): string[] {
  const call = isThrow(beat) ? game.narrate(beat, reader) : null;
  return [
    ...(call ? [call.text, ...call.receipts.map((receipt) => `  ${receipt}`)] : []),
    ...(game.remarks?.(beat, reader) ?? []),
    ...beat.events.flatMap((event) => remarkOn(event, beat, reader)),
  ];
}

/** What can happen at any table. */
function remarkOn(event: Event, { after }: Beat, reader: Reader): string | string[] {
  if (event.type === "podium") return ["The standings:", ...standingLines(after)];
  if (event.type === "rebuy")
    return `${does(who(after, event.player, reader), "take")} ${count(event.chips)} fresh chips.`;
  const player = "player" in event && playerOf(after, event.player);
  if (!player) return [];
  if (player.id === reader) return OF_ME[event.type] ?? [];
  return event.type in OF_OTHERS ? `${marked(words, player)} ${OF_OTHERS[event.type]}.` : [];
}

/** How far a match of a set length has come. In its last round, also how far the reader is from the lead. */
export function roundLine(table: Table, reader: Reader): string | null {
  const game = GAMES[table.game];
  const last = lastRoundOf(game, table);
  if (!last) return null;
  const round = `${words.roundOf(table.rounds + 1, last)}.`;
  return table.rounds + 1 === last ? `${round} ${lastRoundCall(words, game, table, reader, reader)}` : round;
}

/** Whom the table is waiting for, as the reader would want to hear it. */
export function waitingLine(table: Table, reader: Reader): string | null {
  const awaited = GAMES[table.game].awaited(table)?.players ?? [];
  if (reader !== null && awaited.includes(reader)) return null;
  const names = present(table).flatMap(({ id, name }) => (awaited.includes(id) ? isolated(name) : []));
  return names.length > 0 ? `${words.waitingFor(names)}…` : null;
}
