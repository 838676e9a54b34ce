import { HEARTBEAT, type Presence, type Reaction, WATCHERS_COUNTED } from "../rules/protocol.ts";
import { same } from "../rules/same.ts";
import { type PlayerId, seated, type Table } from "../rules/table.ts";
import { Bucket } from "./bucket.ts";
import { writeMessage } from "./messages.ts";

export const MOST_SOCKETS = 500;

const LONGEST_MESSAGE = 2048;
const MESSAGE_RATE = { perSecond: 4, burst: 20 };
/** A background tab's timers may run only once a minute. */
const SILENCE_MS = 90_000;

/** What a socket said in its hello. It survives hibernation with the socket, and is never stored. */
interface Greeting {
  readonly players: readonly PlayerId[];
  readonly time: number;
}

/** A table's hibernating sockets, and who is behind them. */
export class Sockets {
  readonly #state: DurableObjectState;
  readonly #buckets = new WeakMap<WebSocket, Bucket>();
  #announced: Presence | undefined;

  constructor(state: DurableObjectState) {
    this.#state = state;
    // The runtime answers heartbeats without waking the object.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ask, HEARTBEAT.answer));
  }

  get areFull(): boolean {
    return this.#open().length >= MOST_SOCKETS;
  }

  accept(firstMessages: readonly string[]): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    this.#state.acceptWebSocket(server);
    for (const message of firstMessages) send(server, message);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** Closes a socket that sends too much. Says whether its message should be heard. */
  admit(socket: WebSocket, message: string | ArrayBuffer, now: number, limited: boolean): message is string {
    const bucket = this.#buckets.get(socket) ?? new Bucket(MESSAGE_RATE);
    this.#buckets.set(socket, bucket);
    if (typeof message !== "string") close(socket, 1003, "Messages are text");
    else if (message.length > LONGEST_MESSAGE) close(socket, 1009, `At most ${LONGEST_MESSAGE} characters`);
    else if (limited && !bucket.take(now)) close(socket, 1008, "Too many messages");
    else return true;
    return false;
  }

  broadcast(message: string): void {
    for (const socket of this.#state.getWebSockets()) send(socket, message);
  }

  greet(socket: WebSocket, players: readonly PlayerId[], table: Table, now: number): void {
    socket.serializeAttachment({ players, time: now } satisfies Greeting);
    if (!this.announce(table, now)) send(socket, this.#presenceMessage(now));
  }

  react(socket: WebSocket, emoji: Reaction, table: Table): void {
    const player = seated(table).find(({ id }) => greetingOf(socket)?.players.includes(id));
    if (player) this.broadcast(writeMessage({ type: "reaction", player: player.id, emoji }));
  }

  /** Tells those who said hello who is connected, if that has changed. */
  announce(table: Table, now: number): boolean {
    const greeted = this.#open().flatMap((socket) => {
      const greeting = greetingOf(socket);
      return greeting ? [{ socket, ...greeting }] : [];
    });
    // A phone that loses its signal never closes its socket; it only stops its heartbeat.
    const alive = greeted.filter(({ socket, time }) => {
      const heard = this.#state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? time;
      return now - Math.max(heard, time) < SILENCE_MS;
    });
    const ids = seated(table).map((player) => player.id);
    const watching = alive.filter(({ players }) => !players.some((id) => ids.includes(id)));
    const presence = {
      players: ids.filter((id) => alive.some(({ players }) => players.includes(id))),
      watchers: Math.min(watching.length, WATCHERS_COUNTED),
    };
    if (same(presence, this.#announced)) return false;
    this.#announced = presence;
    const message = this.#presenceMessage(now);
    for (const { socket } of greeted) send(socket, message);
    return true;
  }

  closeAll(code: number, reason: string): void {
    for (const socket of this.#state.getWebSockets()) close(socket, code, reason);
  }

  #presenceMessage(now: number): string {
    return writeMessage({ type: "presence", now, players: [], watchers: 0, ...this.#announced });
  }

  #open(): WebSocket[] {
    return this.#state.getWebSockets().filter((socket) => socket.readyState === WebSocket.OPEN);
  }
}

const greetingOf = (socket: WebSocket): Greeting | null => socket.deserializeAttachment();

function send(socket: WebSocket, message: string): void {
  try {
    socket.send(message);
  } catch {
    // It closed a moment ago. Its page catches up when it reconnects, and the others must still be served.
  }
}

export function close(socket: WebSocket, code: number, reason: string): void {
  try {
    socket.close(code, reason);
  } catch {
    // It is closed already.
  }
}
