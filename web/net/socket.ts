import { type ClientMessage, HEARTBEAT, type ServerMessage } from "../../worker/rules/protocol.ts";

const ANSWER_WITHIN_MS = 4000;
const RETRY_MS = { first: 400, most: 8000 };

export interface Listener {
  /** The last entry in hand, from which a new socket goes on. */
  after(): number;
  onOpen(): void;
  onLost(): void;
  onMessage(message: ServerMessage): void;
}

export interface Socket {
  /** A message that cannot go now is dropped: none is worth sending late. */
  send(message: ClientMessage): void;
  close(): void;
}

/** A table's socket, kept open. A phone's often dies with no close, so silence counts as one. */
export function connect(id: string, listener: Listener): Socket {
  let socket: WebSocket | undefined;
  let failures = 0;
  /** What is being waited for: an answer while there is a socket, and the next try while there is none. */
  let timer: number | undefined;

  function waitFor(next?: () => void, milliseconds = ANSWER_WITHIN_MS): void {
    clearTimeout(timer);
    timer = next && setTimeout(next, milliseconds);
  }

  function open(): void {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/live?after=${listener.after()}`);
    socket.onopen = listener.onOpen;
    socket.onclose = retry;
    socket.onmessage = ({ data }: MessageEvent<string>): void => {
      waitFor();
      failures = 0;
      if (data !== HEARTBEAT.answer) listener.onMessage(JSON.parse(data));
    };
    // A slow network gets longer with each try.
    waitFor(retry, ANSWER_WITHIN_MS * Math.min(failures + 1, 4));
  }

  function drop(): void {
    waitFor();
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    socket = undefined;
  }

  function retry(): void {
    drop();
    // The random part keeps a whole table from coming back in the same instant.
    waitFor(open, Math.min(RETRY_MS.first * 1.5 ** failures++, RETRY_MS.most) * (0.5 + Math.random() / 2));
    listener.onLost();
  }

  function send(text: string): boolean {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (isOpen) socket?.send(text);
    return isOpen;
  }

  function beat(): void {
    if (!socket) open();
    else if (send(HEARTBEAT.ask) && timer === undefined) waitFor(retry);
  }

  open();
  const heartbeat = setInterval(beat, HEARTBEAT.everyMs);
  const closed = new AbortController();
  for (const waking of ["online", "visibilitychange"]) addEventListener(waking, beat, closed);

  return {
    send: (message) => void send(JSON.stringify(message)),
    close(): void {
      closed.abort();
      clearInterval(heartbeat);
      drop();
    },
  };
}
