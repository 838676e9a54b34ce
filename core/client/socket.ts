import { HEARTBEAT } from "../protocol/messages.ts";
import type { Follower, Line } from "./transport.ts";

const ANSWER_WITHIN_MS = 4000;
const RETRY_MS = { first: 400, most: 8000 };

/** A table's socket, kept open. A phone's often dies with no close, so silence counts as one. */
export function openSocket(urlAfter: (seq: number) => string, follower: Follower): Line {
  let socket: WebSocket | undefined;
  let failures = 0;
  /** What is being waited for: an answer while there is a socket, and the next try while there is none. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function waitFor(next?: () => void, milliseconds = ANSWER_WITHIN_MS): void {
    clearTimeout(timer);
    timer = next && setTimeout(next, milliseconds);
  }

  function open(): void {
    try {
      socket = new WebSocket(urlAfter(follower.after()).replace("http", "ws"));
    } catch {
      // Node 20 has no sockets, and a browser may forbid them.
      waitFor(retry, 0);
      return;
    }
    socket.onopen = follower.onOpen;
    socket.onclose = ({ code }): void => retry(code);
    socket.onmessage = ({ data }): void => {
      waitFor();
      failures = 0;
      if (data !== HEARTBEAT.answer) follower.onMessage(JSON.parse(data));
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
    follower.onLost(code);
  }

  function send(text: string): boolean {
    const isOpen = !!socket && socket.readyState === socket.OPEN;
    if (isOpen) socket?.send(text);
    return isOpen;
  }

  function check(): void {
    if (!socket) open();
    else if (send(HEARTBEAT.ask) && timer === undefined) waitFor(retry);
  }

  open();
  const heartbeat = setInterval(check, HEARTBEAT.everyMs);

  return {
    send: (message) => void send(JSON.stringify(message)),
    check,
    close(): void {
      clearInterval(heartbeat);
      drop();
    },
  };
}
