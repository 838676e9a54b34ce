import { same } from "../../core/maths/same.ts";
import { HEARTBEAT, type Presence, type Reaction } from "../../core/protocol/messages.ts";
import type { Refusal } from "../../core/protocol/refusal.ts";
import { refuse } from "../../core/protocol/refuse.ts";
import type { Keeper } from "../../core/table/keeper/keeper.ts";
import { atTable, type PlayerId, type Table } from "../../core/table/table.ts";
import { Buckets } from "./bucket.ts";
import { entryMessage, readMessage, writeMessage } from "./messages.ts";
import { type Greeting, presenceOf } from "./presence.ts";

const MOST_SOCKETS = 500;
const LONGEST_MESSAGE = 2048;
const MESSAGE_RATE = { perSecond: 4, burst: 20 };

/** A table's hibernating sockets, and who is behind them. */
export class Sockets {
  readonly #state: DurableObjectState;
  /** Reactions count against their player too, or more sockets would buy more broadcasts. */
  readonly #rate: Buckets<WebSocket | PlayerId> | null;
  #announced: { presence: Presence; seats: string; time: number } | undefined;

  constructor(state: DurableObjectState, limited: boolean) {
    this.#state = state;
    this.#rate = limited ? new Buckets(MESSAGE_RATE) : null;
    // The runtime answers heartbeats without waking the object.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ask, HEARTBEAT.answer));
  }

  accept(readBacklog: () => string[]): Response | Refusal {
    if (this.#open().length >= MOST_SOCKETS) return refuse("tooManySockets", { most: MOST_SOCKETS, seconds: 30 });
    const backlog = readBacklog();
    const { 0: client, 1: server } = new WebSocketPair();
    this.#state.acceptWebSocket(server);
    for (const message of backlog) send(server, message);
    return new Response(null, { status: 101, webSocket: client });
  }

  hear(socket: WebSocket, data: string | ArrayBuffer, keeper: Keeper, now: number): void {
    const message = this.#admit(socket, data, now) ? readMessage(data) : null;
    if (message?.type === "react") this.#react(socket, message.emoji, keeper.table, now);
    if (message?.type !== "hello") return;
    const players = message.tokens.flatMap((token) => keeper.playerWith(token)?.id ?? []);
    socket.serializeAttachment({ players, time: now } satisfies Greeting);
    this.announce(keeper.table, now, socket);
  }

  /** Sends an entry. Counting heads visits every socket, so it waits for a change of seats or a heartbeat's time. */
  publish(entry: string, table: Table, now: number): void {
    this.#broadcast(entryMessage(table, entry));
    const last = this.#announced;
    if (!last || now - last.time >= HEARTBEAT.everyMs || last.seats !== seatsAt(table).join())
      this.announce(table, now);
  }

  /** Tells those who said hello who is connected, if that has changed. A newcomer is told in any case. */
  announce(table: Table, now: number, newcomer?: WebSocket): void {
    const greeted = this.#open().flatMap((socket) => {
      const greeting = greetingOf(socket);
      const heartbeat = this.#state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
      return greeting ? [{ socket, players: greeting.players, time: Math.max(greeting.time, heartbeat) }] : [];
    });
    const seats = seatsAt(table);
    const presence = presenceOf(greeted, seats, now);
    const changed = !same(presence, this.#announced?.presence);
    this.#announced = { presence, seats: seats.join(), time: now };
    const message = writeMessage(table, { type: "presence", now, ...presence });
    for (const { socket } of greeted) if (changed || socket === newcomer) send(socket, message);
  }

  /** Answers a close. The client's own code may be 1005 or 1006, which cannot be sent back. */
  release(socket: WebSocket): void {
    this.#rate?.forget(socket);
    close(socket, 1000, "");
  }

  closeAll(code: number, reason: string): void {
    for (const socket of this.#state.getWebSockets()) close(socket, code, reason);
  }

  /** Closes a socket that sends too much. Says whether its message should be heard. */
  #admit(socket: WebSocket, data: string | ArrayBuffer, now: number): data is string {
    if (typeof data !== "string") close(socket, 1003, "Messages are text");
    else if (data.length > LONGEST_MESSAGE) close(socket, 1009, `At most ${LONGEST_MESSAGE} characters`);
    else if (this.#rate?.take(socket, now) === false) close(socket, 1008, "Too many messages");
    // A client can go on sending after it has been told to close.
    return isOpen(socket);
  }

  #react(socket: WebSocket, emoji: Reaction, table: Table, now: number): void {
    const player = greetingOf(socket)?.players.find((id) => seatsAt(table).includes(id));
    if (!player || this.#rate?.take(player, now) === false) return;
    this.#broadcast(writeMessage(table, { type: "reaction", player, emoji }));
  }

  #broadcast(message: string): void {
    for (const socket of this.#state.getWebSockets()) send(socket, message);
  }

  #open(): WebSocket[] {
    return this.#state.getWebSockets().filter(isOpen);
  }
}

const seatsAt = (table: Table): PlayerId[] => atTable(table).map((player) => player.id);

const isOpen = (socket: WebSocket): boolean => socket.readyState === WebSocket.OPEN;

const greetingOf = (socket: WebSocket): Greeting | null => socket.deserializeAttachment();

function send(socket: WebSocket, message: string): void {
  try {
    socket.send(message);
  } catch {
    // It closed a moment ago. Its page catches up when it reconnects, and the others must still be served.
  }
}

function close(socket: WebSocket, code: number, reason: string): void {
  try {
    socket.close(code, reason);
  } catch {
    // It is closed already.
  }
}
