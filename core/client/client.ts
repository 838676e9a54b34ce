import type { Moment } from "../keeper/reading.ts";
import { randomText } from "../protocol/id.ts";
import { type ActionReply, tableIn } from "../protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { knowsProtocol } from "../table/editions.ts";
import { movesOpenTo } from "../table/moves.ts";
import { type PlayerId, playerOf, type Table } from "../table/table.ts";
import { Connection } from "./connection.ts";
import type { Checked } from "./feed.ts";
import { type PlayerMove, resending, type SentMove, type Transport } from "./transport.ts";

export interface Seat {
  readonly id: PlayerId;
  readonly token: string;
}

const isEntryOf = ({ entry: { action } }: Checked, seat: Seat, { serial }: SentMove): boolean =>
  "serial" in action && action.serial === serial && action.by === seat.id;

/** The table to start from, or why there is none. A table that is too new for this client is `outdated`. */
export async function readTable(transport: Transport, at?: Moment): Promise<Table | Refusal> {
  const reply = await resending(() => transport.read(at));
  if (isRefusal(reply)) return reply;
  return knowsProtocol(reply.table) ? tableIn(reply.table) : refuse("outdated");
}

/** Follows one table and acts at it, for any number of seats. It shows nothing, and must be closed. */
export class TableClient extends Connection {
  readonly #name = randomText().slice(0, 12);
  #sent = 0;
  #tokens: Readonly<Record<PlayerId, string>> = {};
  #moves: Promise<unknown> = Promise.resolve();

  /** Takes a new seat, or the one that this token has had. */
  async sit(name: string, token: string = randomText(), sponsor?: string): Promise<Seat | Refusal> {
    const reply = await resending(() => this.transport.sit(name, token, sponsor));
    if (isRefusal(reply)) return reply;
    await this.reach(reply.table);
    this.hold({ ...this.#tokens, [reply.playerId]: token });
    return { id: reply.playerId, token };
  }

  /** Says whose seats this client stands for, so that the others see them as connected. */
  hold(tokens: Readonly<Record<PlayerId, string>>): void {
    this.#tokens = tokens;
    // A hello has room for a full table, and one phone may have seated many more in its time.
    const held = Object.entries(tokens).filter(([id]) => playerOf(this.table, id)?.status !== "left");
    this.greet(held.map(([, token]) => token));
  }

  /** The kinds of move that the rules would take from this seat now. */
  movesOpenTo(seat: Seat): ReturnType<typeof movesOpenTo> {
    const player = playerOf(this.table, seat.id);
    return player ? movesOpenTo(this.game, this.table, player, this.now()) : [];
  }

  /**
   * Settles once `table` holds the move's entry. Moves go one at a time, in the order in which they were made.
   * A refusal means that the move was not made and never will be, unless it is `unavailable` or `internal`: then nobody can tell.
   */
  move(seat: Seat, move: PlayerMove): Promise<Refusal | undefined> {
    const sent = this.#moves.then(() => this.#send(seat, move));
    this.#moves = sent.catch(() => undefined);
    return sent;
  }

  async #send(seat: Seat, move: PlayerMove): Promise<Refusal | undefined> {
    const sent = this.#completed(move);
    const shown: Checked[] = [];
    const stop = this.subscribe((update) => update.type === "entry" && shown.push(update));
    const { reply, wasLost } = await this.#deliver(seat, sent);
    const isInHand = isRefusal(reply)
      ? await this.#catchUpAfter(reply, wasLost)
      : await this.reach(reply.table, reply.entry);
    stop();

    if (!isRefusal(reply)) return isInHand ? undefined : refuse("unreachable");
    if (!wasLost) return reply;
    if (shown.some((checked) => isEntryOf(checked, seat, sent))) return;
    // A try that got no reply may have counted, and only the log can say that it did not.
    const isSure = isInHand && reply.code !== "too-fast";
    return isSure || reply.code === "unavailable" ? reply : refuse("unreachable");
  }

  async #deliver(seat: Seat, sent: SentMove): Promise<{ reply: ActionReply | Refusal; wasLost: boolean }> {
    if (sent.entropy) this.feed.askThrow(seat.id, sent.entropy);
    let wasLost = false;
    const send = async (): Promise<ActionReply | Refusal> => {
      const answer = await this.transport.move(seat.token, sent);
      wasLost ||= isRefusal(answer) && answer.reason === "unreachable";
      return answer;
    };
    const reply = await resending(send);
    const seq = isRefusal(reply) ? undefined : reply.table.seq;
    if (sent.entropy && !this.feed.answerThrow(seq)) this.raise({ fault: "entropy", seq: seq ?? this.table.seq });
    return { reply, wasLost };
  }

  /** Fetches the table that refused a move. True if that table is now in hand. */
  async #catchUpAfter({ code }: Refusal, wasLost: boolean): Promise<boolean> {
    if (code === "unavailable" && !wasLost) return false;
    const read = (): Promise<Refusal | undefined> => this.catchUp();
    return !(await (wasLost && code !== "unavailable" ? resending(read) : read()));
  }

  /** Adds the serial, and for a move that depends on the dice the count of throws and any entropy. */
  #completed(move: PlayerMove): SentMove {
    const serial = `${this.#name}.${++this.#sent}`;
    const isCounted = move.type === "bet" || move.type === "roll" || move.type === "turn" || move.type === "undo";
    if (!isCounted) return { ...move, serial };
    const isDrawn = this.table.fair && (move.type === "turn" || (move.type === "roll" && !move.dice));
    return {
      throws: this.table.throws,
      ...move,
      serial,
      ...(isDrawn && { entropy: this.transport.entropy ?? randomText() }),
    };
  }
}
