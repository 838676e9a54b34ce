import ReconnectingSocket from "partysocket/ws";
import { type ClientMessage, HEARTBEAT, type ServerMessage } from "../../worker/rules/protocol.ts";

const ANSWER_WITHIN_MS = 4000;

export interface Listener {
  /** The last entry in hand, from which a new socket goes on. */
  after(): number;
  onOpen(): void;
  onLost(): void;
  onMessage(message: ServerMessage): void;
}

export interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

/** A table's socket. A phone's often dies with no close, so silence after a heartbeat counts as one. */
export function connect(id: string, listener: Listener): Socket {
  const url = (): string => `${location.origin.replace("http", "ws")}/api/tables/${id}/live?after=${listener.after()}`;
  const socket = new ReconnectingSocket(url, [], {
    minReconnectionDelay: 500 + Math.random() * 500,
    maxReconnectionDelay: 5000,
    maxEnqueuedMessages: 0,
  });
  let silence: number | undefined;

  function heard(): void {
    clearTimeout(silence);
    silence = undefined;
  }

  function beat(): void {
    if (socket.readyState !== socket.OPEN) return;
    socket.send(HEARTBEAT.ask);
    silence ??= setTimeout(() => socket.reconnect(), ANSWER_WITHIN_MS);
  }

  socket.onopen = listener.onOpen;
  socket.onclose = (): void => {
    heard();
    listener.onLost();
  };
  socket.onmessage = ({ data }: MessageEvent<string>): void => {
    heard();
    if (data !== HEARTBEAT.answer) listener.onMessage(JSON.parse(data));
  };

  const heartbeat = setInterval(beat, HEARTBEAT.everyMs);
  const closed = new AbortController();
  for (const waking of ["online", "visibilitychange", "pageshow"]) addEventListener(waking, beat, closed);

  return {
    send: (message) => void socket.send(JSON.stringify(message)),
    close(): void {
      closed.abort();
      clearInterval(heartbeat);
      heard();
      socket.onclose = null;
      socket.close();
    },
  };
}
