import { computed, effect, signal } from "@preact/signals";
import { connect, type Socket } from "../../core/client/socket.ts";
import type { Presence, Reaction, ServerMessage } from "../../core/protocol/messages.ts";
import { deadlineOf } from "../../core/table/clock.ts";
import type { PlayerId } from "../../core/table/table.ts";
import type { Session } from "./session.ts";

const TICK_MS = 250;
const REACTION_MS = 3000;
/** How late the table's alarm may be before the page wakes the table itself. */
const LATE_MS = 3000;

/** The live side of a session: the socket, who is behind the other seats, and the passing of time. */
export class Company {
  readonly lost = signal(false);
  readonly presence = signal<Presence | null>(null);
  readonly reactions = signal<Readonly<Record<PlayerId, { emoji: Reaction; time: number }>>>({});

  readonly #session: Session;
  readonly #socket: Socket;
  /** The tokens of the seats held, as one text, so that the table is greeted again only when they change. */
  readonly #held = computed(() => this.#session.mine.value.map(({ id }) => this.#session.tokens.value[id]).join(" "));
  readonly #stops: (() => void)[];

  constructor(session: Session) {
    const { feed } = session;
    this.#session = session;
    this.#socket = connect({
      url: () => `${location.origin}/api/tables/${session.id}/live?after=${feed.head.seq}`,
      onOpen: () => this.#greet(),
      onMessage: (text) => this.#hear(JSON.parse(text)),
      onLost: () => {
        this.lost.value = true;
        // This also keeps the game going, slowly, on a network that blocks sockets.
        void feed.catchUp();
      },
    });
    const wake = (): void => {
      if (document.hidden || feed.ended.value) return;
      this.#socket.beat();
      // Another tab may have sat down meanwhile.
      session.recallSeats();
    };
    const closed = new AbortController();
    for (const waking of ["online", "visibilitychange"]) addEventListener(waking, wake, closed);
    this.#stops = [
      () => closed.abort(),
      effect(() => this.#greet()),
      effect(() => (feed.ended.value ? this.#socket.close() : undefined)),
      effect(() => (session.table.wait ? this.#tick() : undefined)),
    ];
  }

  react(emoji: Reaction): void {
    this.#socket.send({ type: "react", emoji });
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#socket.close();
    this.#session.scene.stage.stop();
  }

  #greet(): void {
    const tokens = this.#held.value;
    this.#socket.send({ type: "hello", tokens: tokens ? tokens.split(" ") : [] });
  }

  #hear(message: ServerMessage): void {
    const { feed } = this.#session;
    if (!feed.understands(message)) return;
    if (message.type === "entry") void feed.receive(message.entry);
    if (message.type === "table") feed.jump(message.table);
    if (message.type === "presence") {
      // A message that waited in a frozen tab is old, so the quickest one seen tells the time best.
      feed.skew = Math.max(message.now - Date.now(), this.lost.value ? -Infinity : (feed.skew ?? -Infinity));
      this.presence.value = message;
      this.lost.value = false;
    }
    if (message.type === "reaction") this.#show(message.player, message.emoji);
  }

  #show(player: PlayerId, emoji: Reaction): void {
    const shown = { emoji, time: Date.now() };
    this.reactions.value = { ...this.reactions.value, [player]: shown };
    setTimeout(() => {
      this.reactions.value = Object.fromEntries(
        Object.entries(this.reactions.value).filter(([, each]) => each !== shown),
      );
    }, REACTION_MS);
  }

  #tick(): () => void {
    const { feed, now } = this.#session;
    let nudgedAt = 0;
    const tick = (): void => {
      const time = Date.now() + (feed.skew ?? 0);
      now.value = time;
      if (time - Math.max(deadlineOf(feed.head) ?? Infinity, nudgedAt) < LATE_MS) return;
      nudgedAt = time;
      void feed.catchUp();
    };
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }
}
