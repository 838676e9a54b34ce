import type { Keeper } from "../../core/keeper/keeper.ts";
import { same } from "../../core/maths/same.ts";
import { HEARTBEAT, type Presence, type Reaction, WATCHERS_COUNTED } from "../../core/protocol/messages.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { atTable, type PlayerId, type Table } from "../../core/table/table.ts";
import { Buckets } from "./bucket.ts";
import { backlogOf, entryMessage, readMessage, writeMessage } from "./messages.ts";

const MOST_SOCKETS = 500;
/** In characters: what one socket may be sent to catch up, what all may, and what one may in any case. */
const BACKLOG = { each: 512_000, all: 8_000_000, always: 16_000 };
const LONGEST_MESSAGE = 2048;
const MESSAGE_RATE = { perSecond: 4, burst: 20 };
/** A background tab's timers may run only once a minute. */
const SILENCE_MS = 90_000;

/** What lives with a socket through hibernation. It is never stored. */
interface Attachment {
  /** Puts sockets in the order in which they came. */
  readonly arrival: number;
  readonly backlog: number;
  /** The seats that the socket named in its hello, and when. */
  readonly players?: readonly PlayerId[];
  readonly time?: number;
}

/** A table's hibernating sockets, and who is behind them. */
export class Sockets {
  readonly #state: DurableObjectState;
  /** Reactions count against their player too, or more sockets would buy more broadcasts. */
  readonly #rate: Buckets<WebSocket | PlayerId>;
  #announced: { presence: Presence; seats: string; time: number } | undefined;

  constructor(state: DurableObjectState, env: Env) {
    this.#state = state;
    this.#rate = new Buckets(MESSAGE_RATE, env);
    // The runtime answers heartbeats without waking the object.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ask, HEARTBEAT.answer));
  }

  /** Opens a socket for a client whose last entry is `after`. */
  accept(keeper: Keeper, after: number): Response | Refusal {
    const others = this.#state.getWebSockets().map((socket) => ({ socket, ...attachmentOf(socket) }));
    const open = others.filter(({ socket }) => isOpen(socket));
    if (open.length >= MOST_SOCKETS) {
      const seats = seatsAt(keeper.table);
      const seatless = open.filter(({ players }) => !players?.some((id) => seats.includes(id)));
      const [oldest] = seatless.sort((a, b) => a.arrival - b.arrival);
      if (!oldest) return refuse("tooManySockets", { most: MOST_SOCKETS, seconds: 30 });
      close(oldest.socket, 1013, "The table has too many connections");
    }

    // Nothing tells whether a socket reads, so each backlog counts as unread for as long as its socket lasts.
    const unread = others.reduce((sum, { backlog }) => sum + backlog, 0);
    const backlog = backlogOf(keeper, after, Math.max(BACKLOG.always, Math.min(BACKLOG.each, BACKLOG.all - unread)));
    const { 0: client, 1: server } = new WebSocketPair();
    this.#state.acceptWebSocket(server);
    const arrival = 1 + Math.max(0, ...others.map((other) => other.arrival));
    attach(server, { arrival, backlog: backlog.reduce((sum, { length }) => sum + length, 0) });
    for (const message of backlog) send(server, message);
    return new Response(null, { status: 101, webSocket: client });
  }

  hear(socket: WebSocket, data: string | ArrayBuffer, keeper: Keeper, now: number): void {
    const message = this.#admit(socket, data, now) ? readMessage(data) : null;
    if (message?.type === "react") this.#react(socket, message.emoji, keeper.table, now);
    if (message?.type !== "hello") return;
    const players = message.tokens.flatMap((token) => keeper.playerWith(token)?.id ?? []);
    attach(socket, { ...attachmentOf(socket), players, time: now });
    this.announce(keeper.table, now, socket);
  }

  /** Sends an entry. Counting heads visits every socket, so it waits for a change of seats or a heartbeat's time. */
  publish(entry: string, table: Table, now: number): void {
    this.broadcast(entryMessage(table, entry));
    const last = this.#announced;
    if (!last || now - last.time >= HEARTBEAT.everyMs || last.seats !== seatsAt(table).join())
      this.announce(table, now);
  }

  /** Tells those who said hello who is connected, if that has changed. A newcomer is told in any case. */
  announce(table: Table, now: number, newcomer?: WebSocket): void {
    const greeted = this.#state.getWebSockets().flatMap((socket) => {
      const { players, time = 0 } = attachmentOf(socket);
      const heartbeat = this.#state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
      return players && isOpen(socket) ? [{ socket, players, time: Math.max(time, heartbeat) }] : [];
    });
    const seats = seatsAt(table);
    // A phone that loses its signal never closes its socket; it only stops its heartbeat.
    const alive = greeted.filter(({ time }) => now - time < SILENCE_MS);
    const watching = alive.filter(({ players }) => !players.some((id) => seats.includes(id)));
    const connected = seats.filter((id) => alive.some(({ players }) => players.includes(id)));
    const presence = { players: connected, watchers: Math.min(watching.length, WATCHERS_COUNTED) };
    const changed = !same(presence, this.#announced?.presence);
    this.#announced = { presence, seats: seats.join(), time: now };
    const message = writeMessage(table, { type: "presence", now, ...presence });
    for (const { socket } of greeted) if (changed || socket === newcomer) send(socket, message);
  }

  /** Answers a close. The client's own code may be 1005 or 1006, which cannot be sent back. */
  release(socket: WebSocket): void {
    this.#rate.forget(socket);
    close(socket, 1000, "");
  }

  closeAll(code: number, reason: string): void {
    for (const socket of this.#state.getWebSockets()) close(socket, code, reason);
  }

  /** Closes a socket that sends too much. Says whether its message should be heard. */
  #admit(socket: WebSocket, data: string | ArrayBuffer, now: number): data is string {
    if (typeof data !== "string") close(socket, 1003, "Messages are text");
    else if (data.length > LONGEST_MESSAGE) close(socket, 1009, `At most ${LONGEST_MESSAGE} characters`);
    else if (!this.#rate.take(socket, now)) close(socket, 1008, "Too many messages");
    // A client can go on sending after it has been told to close.
    return isOpen(socket);
  }

  #react(socket: WebSocket, emoji: Reaction, table: Table, now: number): void {
    const player = attachmentOf(socket).players?.find((id) => seatsAt(table).includes(id));
    if (!player || !this.#rate.take(player, now)) return;
    this.broadcast(writeMessage(table, { type: "reaction", player, emoji }));
  }

  broadcast(message: string): void {
    for (const socket of this.#state.getWebSockets()) send(socket, message);
  }
}

const seatsAt = (table: Table): PlayerId[] => atTable(table).map((player) => player.id);

const isOpen = (socket: WebSocket): boolean => socket.readyState === WebSocket.OPEN;

const attachmentOf = (socket: WebSocket): Attachment => socket.deserializeAttachment();

const attach = (socket: WebSocket, attachment: Attachment): void => socket.serializeAttachment(attachment);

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
