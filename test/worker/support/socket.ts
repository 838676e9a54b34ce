import { expect } from "vitest";
import { request } from "./client.ts";

export function upgrade({ path }, query = "", headers = {}) {
  return request(`/api${path}/live${query}`, { headers: { upgrade: "websocket", ...headers } });
}

export async function connect(table, after = 0) {
  const response = await upgrade(table, `?after=${after}`);
  expect(response.status).toBe(101);
  return new Listener(response.webSocket);
}

/** Connects and says hello, as the page does. */
export async function greet(table, ...seats) {
  const listener = await connect(table);
  await listener.hello(...seats);
  return listener;
}

class Listener {
  frames = [];
  messages = [];
  #wake = () => undefined;

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.addEventListener("close", ({ code }) => resolve(code)));
    socket.addEventListener("message", ({ data }) => {
      this.frames.push(data);
      this.messages.push(data === "pong" ? { type: "pong" } : JSON.parse(data));
      this.#wake();
    });
    socket.accept();
  }

  get entries() {
    return this.of("entry").map(({ entry }) => entry);
  }

  get presence() {
    const { players, watchers } = this.of("presence").at(-1) ?? {};
    return { players, watchers };
  }

  of(type) {
    return this.messages.filter((message) => message.type === type);
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async until(holds) {
    while (!holds()) await new Promise((resolve) => (this.#wake = resolve));
  }

  reaches(seq) {
    return this.until(() => this.entries.at(-1)?.seq >= seq);
  }

  sees(players, watchers = 0) {
    return this.until(() => `${this.presence.players}` === `${players}` && this.presence.watchers === watchers);
  }

  /** Frames keep their order, so once a hello is answered, all that was sent before it has been heard. */
  hello(...seats) {
    return this.#ask(JSON.stringify({ type: "hello", tokens: seats.map(({ token }) => token) }), "presence");
  }

  ping() {
    return this.#ask("ping", "pong");
  }

  close() {
    this.socket.close(1000);
    return this.closed;
  }

  #ask(frame, answer) {
    const before = this.of(answer).length;
    this.socket.send(frame);
    return this.until(() => this.of(answer).length > before);
  }
}
