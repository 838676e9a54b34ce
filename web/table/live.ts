import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { TableClient } from "../../core/client/client.ts";
import type { Status } from "../../core/client/connection.ts";
import type { Presence, Reaction } from "../../core/protocol/messages.ts";
import type { PlayerId, Table } from "../../core/table/table.ts";

const TICK_MS = 250;
const REACTION_MS = 3000;

/** The live side of a session: the connection, who is behind the other seats, and the passing of time. */
export class Live {
  readonly status = signal<Status>("connecting");
  readonly presence = signal<Presence | null>(null);
  readonly reactions = signal<Readonly<Record<PlayerId, { emoji: Reaction; time: number }>>>({});
  /** How often the room's score has changed with no entry to show for it. */
  readonly scoreChanges = signal(0);
  /** The server's time. It ticks only while the table waits for someone. */
  readonly now = signal(Date.now());
  readonly close: () => void;

  readonly #client: TableClient;

  constructor(client: TableClient, shown: ReadonlySignal<Table>) {
    this.#client = client;
    client.subscribe((update) => {
      if (update.type === "status") this.status.value = update.status;
      if (update.type === "presence") this.presence.value = update.presence;
      if (update.type === "score") this.scoreChanges.value++;
      if (update.type === "reaction") this.#show(update.player, update.emoji);
    });
    this.close = effect(() => (shown.value.wait ? this.#tick() : undefined));
  }

  /** Until the socket has told the server's time, this device's clock may be far off, and everything counts as new. */
  localTimeOf(serverTime: number): number {
    return this.presence.peek() ? serverTime - this.#client.now() + Date.now() : Date.now();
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
    const tick = (): void => {
      this.now.value = this.#client.now();
    };
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }
}
