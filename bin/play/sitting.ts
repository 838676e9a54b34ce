import { audit } from "../../core/fair/audit.ts";
import { GAMES } from "../../core/games/index.ts";
import { isRefusal } from "../../core/protocol/refusal.ts";
import { refuse } from "../../core/protocol/refuse.ts";
import { ENTRIES_IN_A_LIFE } from "../../core/table/limits.ts";
import { type Entry, eventsOf } from "../../core/table/log.ts";
import { movesOpenTo } from "../../core/table/moves.ts";
import { playerOf, present, type Table } from "../../core/table/table.ts";
import { en as words } from "../../core/words/en/index.ts";
import { Failure } from "../failure.ts";
import { Unreachable } from "../request.ts";
import { Feed } from "./feed.ts";
import type { SeatMove, TerminalGame } from "./games/game.ts";
import type { Guest } from "./guest.ts";
import { enterTo, QUIT, type Question, yesOrNo } from "./question.ts";
import type { Seat } from "./seat.ts";
import { tell, waitingLine } from "./tell.ts";
import type { Terminal } from "./terminal.ts";
import { prompts } from "./words.ts";

/** The wait before each throw, and the most for all that are yet to be shown, so as not to fall behind the others. */
const PACE_MS = { each: 1000, most: 8000 };

type Step = SeatMove | "sit" | "play-on" | "follow";

/** One player's time at one table: show what has happened, then ask or wait, and round again. */
export class Sitting {
  readonly seat: Seat;
  readonly #terminal: Terminal;
  readonly #guest: Guest;
  readonly #game: TerminalGame;
  readonly #feed: Feed;
  /** The standing lines that have been said, which are not said again until they change. */
  readonly #said = new Map<string, string | null>();
  /** Where I am in a round: it starts with my saying so, and ends with the question whether to play again. */
  #round: "eager" | "under-way" | "settled" | "over" = "eager";
  /** The last move failed, so the next one is not made unasked. */
  #isSnagged = false;

  constructor(terminal: Terminal, guest: Guest, game: TerminalGame, seat: Seat, table: Table) {
    this.seat = seat;
    this.#terminal = terminal;
    this.#guest = guest;
    this.#game = game;
    this.#feed = new Feed(seat.link, table, seat.token);
  }

  get table(): Table {
    return this.#feed.table;
  }

  /** Plays until the player quits. Gives the id of a rematch that they chose to follow. */
  async run(): Promise<string | null> {
    try {
      let step: Step | typeof QUIT | undefined = "sit";
      while (step !== QUIT && step !== "follow") {
        if (step && (await this.#take(step)) === QUIT) return null;
        for (let entry = this.#feed.next(); entry; entry = this.#feed.next()) await this.#show(entry);
        step = await this.#choose();
      }
      return step === QUIT ? null : this.table.rematch;
    } finally {
      this.#feed.close();
    }
  }

  async #show(entry: Entry): Promise<void> {
    const { table, seat } = this;
    const checked = audit(GAMES[table.game], table, entry);
    const after = typeof checked !== "string" && seat.isSlightedBy(entry) ? "entropy" : checked;
    if (typeof after === "string") throw new Failure(words.alarm(words.faults[after], entry.seq));

    const tellings = tell(this.#game, table, entry, seat.id);
    const pause = Math.min(PACE_MS.each, PACE_MS.most / tellings.length / this.#feed.backlog);
    for (const { isThrow, lines } of tellings) {
      if (isThrow) await this.#terminal.pause(pause);
      this.#terminal.say(...lines);
    }
    this.#feed.table = after;
    if (eventsOf(entry.events, "result").some(({ player }) => player === seat.id)) this.#round = "settled";
    if (this.#round === "settled" && after.rounds > table.rounds) this.#round = "over";
  }

  /** Undefined when news came first. */
  async #choose(): Promise<Step | typeof QUIT | undefined> {
    const { table, seat } = this;
    if (table.seq >= ENTRIES_IN_A_LIFE) throw new Failure(refuse("tableClosed").message);
    const wasDown = this.#said.get("connection");
    this.#sayOnce("connection", this.#feed.isDown ? words.reconnecting : wasDown ? prompts.reconnected : null);
    const next = this.#next();
    if (this.#round !== "over") this.#sayOnce("scene", this.#game.scene?.(table, seat.id) ?? null);
    const isMyTurn = present(table).length > 1 && GAMES[table.game].turn(table).thrower === seat.id;
    const turn = isMyTurn && this.#mayThrow() ? `${words.yourTurn}.` : null;
    this.#sayOnce("turn", next ? turn : waitingLine(table, seat.id));

    if (next && "type" in next) {
      if (!this.#isSnagged) return next;
      return this.#terminal.ask(enterTo(prompts.tryAgain, next), this.#feed.news);
    }
    if (this.#round === "eager") this.#round = "under-way";
    return next ? this.#terminal.ask(next, this.#feed.news) : this.#terminal.idle(this.#feed.news);
  }

  #next(): SeatMove | Question<Step> | null {
    const { table } = this;
    const me = playerOf(table, this.seat.id);
    if (!me || me.status === "left") return enterTo(prompts.sitDown, "sit");
    if (table.rematch) return yesOrNo(`${words.movedOn} ${words.follow}`, "follow");
    if (me.status === "away") return enterTo(prompts.comeBack, "sit");
    if (this.#round === "over") return yesOrNo(prompts.playAgain, "play-on");
    const isEager = this.#round === "eager";
    return this.#game.next({ table, me, mayThrow: this.#mayThrow(), isEager, lastBets: this.seat.lastBets });
  }

  #mayThrow(): boolean {
    const { table } = this;
    const me = playerOf(table, this.seat.id);
    return me !== undefined && movesOpenTo(GAMES[table.game], table, me, table.time).includes("turn");
  }

  async #take(step: Step): Promise<typeof QUIT | undefined> {
    if (step === "play-on" || step === "sit") this.#round = "eager";
    this.#isSnagged = false;
    try {
      if (step === "sit") return await this.#sit();
      if (typeof step === "object") await this.#move(step);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.#isSnagged = true;
      this.#terminal.say(words.unreachable);
    }
  }

  async #sit(): Promise<typeof QUIT | undefined> {
    const reply = await this.seat.sit(this.#guest.name);
    if (!isRefusal(reply)) {
      this.#feed.greet(this.seat.token);
      return void (await this.#feed.reach(reply.table.seq));
    }
    this.#terminal.say(reply.message);
    if (reply.code === "name-taken") return (await this.#guest.askName()) ?? this.#sit();
  }

  async #move(move: SeatMove): Promise<void> {
    const reply = await this.seat.move(move, this.table.throws);
    if (!isRefusal(reply)) {
      if (reply.entry) this.#feed.add(reply.entry);
      return this.#feed.reach(reply.table.seq);
    }
    await this.#feed.reach();
    // Someone else asked for the house's throws first, or my own throw's reply was lost. Either way it is shown next.
    if (reply.code === "stale" && move.type === "turn" && this.#feed.backlog > 0) return;
    this.#isSnagged = this.#feed.backlog === 0;
    this.#terminal.say(reply.message);
  }

  #sayOnce(topic: string, line: string | null): void {
    if (line && line !== this.#said.get(topic)) this.#terminal.say(line);
    this.#said.set(topic, line);
  }
}
