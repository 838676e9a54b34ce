import { type Seat, TableClient } from "../../core/client/client.ts";
import type { PlayerMove } from "../../core/client/transport.ts";
import { GAMES } from "../../core/games/index.ts";
import { isRefusal } from "../../core/refusal.ts";
import { holdingUp } from "../../core/table/clock.ts";
import { follows } from "../../core/table/editions.ts";
import { ENTRIES_IN_A_LIFE } from "../../core/table/limits.ts";
import { eventsOf } from "../../core/table/log.ts";
import { movesOpenTo } from "../../core/table/moves.ts";
import { type Player, playerOf, present, type Table } from "../../core/table/table.ts";
import { isolated } from "../../core/words/call.ts";
import { en as words } from "../../core/words/en/index.ts";
import { refusals } from "../../core/words/en/refusals.ts";
import { refusalText } from "../../core/words/refusal.ts";
import { Failure } from "../failure.ts";
import type { TerminalGame } from "./games/game.ts";
import { enterTo, QUIT, type Question, yesOrNo } from "./question.ts";
import { roundLine, Teller, waitingLine } from "./teller.ts";
import type { Terminal } from "./terminal.ts";
import type { Guest, Visit } from "./visit.ts";

type Choice = PlayerMove | "sit" | "play-on";

/** How often a player who is waiting checks whether the wait has gone on too long. */
const LOOK_AGAIN_MS = 5000;

/** One player's time at one table: tell what has happened, then ask or wait, and round again. */
export class Sitting {
  readonly #terminal: Terminal;
  readonly #guest: Guest;
  readonly #game: TerminalGame;
  readonly #client: TableClient;
  readonly #teller: Teller;
  readonly #isAlone: boolean;
  /** The standing lines that have been said, which are not said again until they change. */
  readonly #said = new Map<string, string | null>();
  #seat: Seat | undefined;
  #lastBets: Player["bets"] = {};
  /** Where I am in a round: it starts with my saying so, and ends with the question whether to play again. */
  #round: "eager" | "under-way" | "settled" | "over" = "eager";
  /** The last move failed, so the next one is not made unasked. */
  #isSnagged = false;
  #knowsOfRematch = false;

  constructor(terminal: Terminal, guest: Guest, game: TerminalGame, { transport, table, origin }: Visit) {
    this.#terminal = terminal;
    this.#guest = guest;
    this.#game = game;
    this.#client = new TableClient(transport, GAMES[table.game], table);
    this.#teller = new Teller(terminal, game, this.#client);
    this.#isAlone = origin === null;
  }

  /** The table as the player has been shown it. */
  get table(): Table {
    return this.#teller.table;
  }

  get me(): Player | undefined {
    return playerOf(this.table, this.#seat?.id);
  }

  /** Sits down, and plays until the player quits or a rematch opens. Gives the rematch's id, and may be called again. */
  async play(): Promise<string | typeof QUIT> {
    let step: Choice | typeof QUIT | undefined = this.#seat ? undefined : "sit";
    while (step !== QUIT) {
      if (step && (await this.#take(step)) === QUIT) break;
      await this.#catchUp();
      if (this.table.rematch && !this.#knowsOfRematch) {
        this.#knowsOfRematch = true;
        return this.table.rematch;
      }
      step = await this.#choose();
    }
    return QUIT;
  }

  /** Gives up the seat. A stake that is down is played out, so this gives the player as they ended. */
  async leave(): Promise<Player | undefined> {
    const seat = this.#seat;
    if (seat) await this.#client.move(seat, { type: "remove", player: seat.id });
    return this.#client.alarm ? this.me : playerOf(this.#client.table, seat?.id);
  }

  close(): void {
    this.#client.close();
  }

  async #catchUp(): Promise<void> {
    const id = this.#seat?.id ?? null;
    for await (const { entry } of this.#teller.catchUp(id)) {
      if (eventsOf(entry.events, "result").some(({ player }) => player === id)) this.#round = "settled";
      if (this.#round === "settled" && eventsOf(entry.events, "round-over").length > 0) this.#round = "over";
    }
  }

  /** The player's next step, asked for if need be. Undefined when news came before an answer. */
  async #choose(): Promise<Choice | typeof QUIT | undefined> {
    const { table } = this;
    const { news } = this.#teller;
    const id = this.#seat?.id ?? null;
    const next = this.#next();
    if (this.#round !== "over") {
      this.#sayOnce("round", roundLine(table, id));
      this.#sayOnce("scene", this.#game.scene?.(table, id) ?? null);
    }
    const isMyTurn = present(table).length > 1 && GAMES[table.game].turn(table).thrower === id;
    const turn = isMyTurn && this.#mayThrow() ? `${words.yourTurn}.` : null;
    this.#sayOnce("turn", next ? turn : waitingLine(table, id));

    if (next && "type" in next) return this.#isSnagged ? this.#terminal.ask(enterTo("try again", next), news) : next;
    if (this.#round === "eager") this.#round = "under-way";
    const question = next ?? this.#goOnWithout();
    if (question) return this.#terminal.ask(question, news);
    return this.#terminal.idle(AbortSignal.any([news, AbortSignal.timeout(LOOK_AGAIN_MS)]));
  }

  /** Offers to go on without someone who holds up the table. With no clock, nothing else would end that wait. */
  #goOnWithout(): Question<Choice> | undefined {
    const { table, me } = this;
    const late = holdingUp(table, me?.id === table.host, this.#client.now());
    if (late && late !== me)
      return enterTo(`go on without ${isolated(late.name)}`, { type: "remove", player: late.id });
  }

  #next(): PlayerMove | Question<Choice> | null {
    const { table, me } = this;
    if (me?.banned) throw new Failure(refusals.banned);
    if (table.seq >= ENTRIES_IN_A_LIFE) return this.#wayOutOfFullLog();
    if (!me || me.status === "left") return enterTo("sit down", "sit");
    if (me.status === "away") return enterTo("come back", "sit");
    if (this.#round === "over") return yesOrNo("Play again", "play-on");
    const isEager = this.#round === "eager";
    return this.#game.next({ table, me, mayThrow: this.#mayThrow(), isEager, lastBets: this.#lastBets });
  }

  #wayOutOfFullLog(): Question<Choice> {
    const { table, me } = this;
    const mayMoveOn = me && me.status !== "left" && !table.rematch && follows(table, "wayOutOfFullLog");
    if (this.#isAlone || !mayMoveOn) throw new Failure(refusals.tableClosed);
    return yesOrNo("This table's log is full. Open a new table for everyone", { type: "rematch" });
  }

  #mayThrow(): boolean {
    const { table, me } = this;
    return me !== undefined && movesOpenTo(GAMES[table.game], table, me, table.time).includes("turn");
  }

  async #take(step: Choice): Promise<typeof QUIT | undefined> {
    this.#isSnagged = false;
    if (typeof step === "object") return void (await this.#move(step));
    this.#round = "eager";
    if (step === "sit") return this.#sit();
  }

  async #sit(): Promise<typeof QUIT | undefined> {
    const seat = await this.#client.sit(this.#guest.name, this.#guest.token);
    if (!isRefusal(seat)) {
      this.#seat = seat;
      return;
    }
    this.#terminal.say(refusalText(words, seat));
    if (seat.code === "name-taken") return (await this.#guest.askName()) ?? this.#sit();
  }

  async #move(move: PlayerMove): Promise<void> {
    if (!this.#seat) return;
    const { seq, throws } = this.table;
    // The client may be ahead of what has been told, and a move is made on what the player has seen.
    const seen = move.type === "bet" || move.type === "turn" ? { ...move, throws } : move;
    const refusal = await this.#client.move(this.#seat, seen);
    if (!refusal && move.type === "bet") this.#lastBets = move.bets ?? this.#lastBets;
    const hasMovedOn = this.#client.table.seq > seq;
    this.#isSnagged = !hasMovedOn;
    // Someone else asked for the house's throws first, and they are told next.
    const wasForestalled = refusal?.code === "stale" && move.type === "turn" && hasMovedOn;
    if (refusal && !wasForestalled) this.#terminal.say(refusalText(words, refusal));
  }

  #sayOnce(topic: string, line: string | null): void {
    if (line && line !== this.#said.get(topic)) this.#terminal.say(line);
    this.#said.set(topic, line);
  }
}
