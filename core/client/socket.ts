import { type ClientMessage, HEARTBEAT } from "../protocol/messages.ts";

const ANSWER_WITHIN_MS = 4000;
const RETRY_MS = { first: 400, most: 8000 };

export interface Listener {
  /** The table's `live` route. It is asked at each try, so that it can name the last entry in hand. */
  url(): string;
  onOpen(): void;
  /** There is a code only when the socket closed, and did not just fall silent. */
  onLost(code?: number): void;
  onMessage(text: string): void;
}

export interface Socket {
  /** A message that cannot go now is dropped: none is worth sending late. */
  send(message: ClientMessage): void;
  /** Checks the line now, without waiting for the next heartbeat. */
  beat(): void;
  close(): void;
}

/** A table's socket, kept open, for the page and the command. A phone's often dies with no close, so silence counts as one. */
export function connect(listener: Listener): Socket {
  let socket: WebSocket | undefined;
  let failures = 0;
  /** What is being waited for: an answer while there is a socket, and the next try while there is none. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function waitFor(next?: () => void, milliseconds = ANSWER_WITHIN_MS): void {
    clearTimeout(timer);
    timer = next && setTimeout(next, milliseconds);
  }

  function open(): void {
    socket = new WebSocket(listener.url().replace("http", "ws"));
    socket.onopen = listener.onOpen;
    socket.onclose = ({ code }): void => retry(code);
    socket.onmessage = ({ data }): void => {
      waitFor();
      failures = 0;
      if (data !== HEARTBEAT.answer) listener.onMessage(data);
    };
    // A slow network gets longer with each try.
    waitFor(retry, ANSWER_WITHIN_MS * Math.min(failures + 1, 4));
  }

  function drop(): void {
    waitFor();
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    socket = undefined;
  }

  function retry(code?: number): void {
    drop();
    // The random part keeps a whole table from coming back in the same instant.
    waitFor(open, Math.min(RETRY_MS.first * 1.5 ** failures++, RETRY_MS.most) * (0.5 + Math.random() / 2));
    listener.onLost(code);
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

  return {
    send: (message) => void send(JSON.stringify(message)),
    beat,
    close(): void {
      clearInterval(heartbeat);
      drop();
    },
  };
}
