import { computed, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { TableClient } from "../../core/client/client.ts";
import type { Alarm, Update } from "../../core/client/connection.ts";
import type { Checked } from "../../core/client/feed.ts";
import { readBeats } from "../../core/client/past.ts";
import type { PlayerMove } from "../../core/client/transport.ts";
import type { Dice } from "../../core/maths/dice.ts";
import type { Refusal } from "../../core/refusal.ts";
import { type Beat, isThrow } from "../../core/table/beats.ts";
import { eventsOf, type Slip } from "../../core/table/log.ts";
import { refuseComputers } from "../../core/table/seats.ts";
import { atTable, type Player, type PlayerId, type Table } from "../../core/table/table.ts";
import { BEATS_KEPT, type Scene, sceneOf } from "../stage/scene.ts";
import { sayRefusal } from "../ui/toast.tsx";
import { HeldSeats } from "./held-seats.ts";
import { Live } from "./live.ts";
// biome-ignore lint/suspicious/noImportCycles: two types in one folder, which name each other
import type { PageGame } from "./page-game.ts";
import type { Venue } from "./venue.ts";

/** What a lesson or a bout brings to its table, whose seats and matches are then not the player's to manage. */
export interface Guided {
  /** The next throw, at a table of entered dice that follows a lesson. Such dice are marked as scripted. */
  readonly script?: () => Dice;
  /** The table as it is to be shown. It may change only what the rules never read, such as a name. */
  readonly shown?: (table: Table) => Table;
  readonly portraitOf?: (player: Player) => ComponentChild;
}

/**
 * This browser at one table: the seats that it holds, what it has shown, and what it asks for.
 * The client follows any game's table. It was given this game's rules, so here its tables become a `T`.
 */
export class Session<T extends Table = Table> {
  readonly game: PageGame<T>;
  readonly client: TableClient;
  readonly venue: Venue;
  readonly guided: Guided | undefined;
  readonly scene: Scene<T>;
  readonly live: Live;
  readonly seats: HeldSeats;
  /** The first check that failed. Unlike the client's, it waits for its throw to land, which it could give away. */
  readonly alarm = signal<Alarm | { fault: "record" | "settings"; seq: number } | null>(null);
  /** Which of several seats on one phone was picked, and before which throw. */
  readonly #picked = signal<{ player: PlayerId; throws: number } | null>(null);
  /** The count of throws at the podium from which this browser has chosen to play on. */
  readonly #playsOnFrom = signal<number | null>(null);
  /** The player who has just quit from this page. */
  readonly farewell = signal<PlayerId | null>(null);

  readonly mine = computed(() => atTable(this.table).filter((player) => player.id in this.seats.tokens.value));

  /** The seat that the controls act for: the one that was picked, or else the one that the table waits for. */
  readonly me = computed((): Player | undefined => {
    const { table, mine } = this;
    const picked = this.#picked.value;
    const held = (ids: readonly PlayerId[]): Player | undefined => mine.value.find(({ id }) => ids.includes(id));
    const asked = this.game.toAskFirst?.(table).map(({ id }) => id) ?? [];
    return (
      held(picked?.throws === table.throws ? [picked.player] : []) ?? held(asked) ?? held(this.awaited) ?? mine.value[0]
    );
  });

  readonly reader = computed(() => (this.mine.value.length === 1 ? (this.mine.value[0]?.id ?? null) : null));

  #isArriving = false;

  constructor(game: PageGame<T>, client: TableClient, venue: Venue, guided?: Guided) {
    this.game = game;
    this.client = client;
    this.venue = venue;
    this.guided = guided;
    this.seats = new HeldSeats(client, venue);
    this.scene = sceneOf(game, client.table as T, this.reader, ({ proof, after }) => {
      if (proof?.fault) this.alarm.value ??= { fault: proof.fault, seq: after.seq };
    });
    this.live = new Live(client, this.scene.stage.table);
    client.subscribe((update) => this.#hear(update));
  }

  /** The table as it has been shown. */
  get table(): T {
    return this.scene.stage.table.value;
  }

  get awaited(): readonly PlayerId[] {
    return this.game.rules.awaited(this.table)?.players ?? [];
  }

  get maySeatComputer(): boolean {
    return !refuseComputers(this.game.rules, this.table) && this.mine.value.some(({ id }) => id === this.table.host);
  }

  get ownerToken(): string | undefined {
    return this.seats.tokens.value[this.table.room?.owner ?? ""];
  }

  /** The match is over, and this browser has not chosen to play on. A throw would change who pays whom. */
  get isAtPodium(): boolean {
    return this.table.podium && !this.guided && this.#playsOnFrom.value !== this.table.throws;
  }

  playOn(): void {
    this.#playsOnFrom.value = this.table.throws;
  }

  /** Finds this browser's seats, with any `linked` tokens, and shows at once what happened before this page came. */
  async arrive(linked: readonly string[] = []): Promise<Refusal | undefined> {
    this.#isArriving = true;
    const { seq, players } = this.client.table;
    const hasPast = seq > players.length + 1;
    const earlier = hasPast ? readBeats(this.client, Math.max(1, seq - BEATS_KEPT), seq).catch(() => []) : [];
    const [beats, failure] = await Promise.all([earlier, this.seats.find(linked), this.client.catchUp()]);
    this.scene.past.value = [...(beats as Beat<T>[]), ...this.scene.past.peek()];
    this.#isArriving = false;
    return failure;
  }

  close(): void {
    this.live.close();
    this.client.close();
    this.scene.stage.stop();
  }

  /** Asks for a move as this seat, and says why if it is refused. Some are `quiet`: another player may well ask first. */
  async move(move: PlayerMove, as = this.me.value, quiet = false): Promise<boolean> {
    if (!as) return false;
    const refusal = await this.client.move({ id: as.id, token: this.seats.tokens.value[as.id] ?? "" }, move);
    return !refusal || (!(quiet && refusal.code === "stale") && sayRefusal(refusal));
  }

  bet(slip: Slip, as?: Player): Promise<boolean> {
    return this.move({ type: "bet", ...slip, throws: this.table.throws }, as);
  }

  /** One of this browser's seats that may ask for the next throw. */
  thrower(): Player | undefined {
    if (this.isAtPodium) return;
    const { rules } = this.game;
    // Following the time only where it matters saves drawing the table four times a second.
    const now = rules.awaited(this.table)?.notBefore ? this.live.now.value : this.table.time;
    return this.mine.value.find((player) => !rules.refuseThrow(this.table, player, "roll", now));
  }

  async throw(type: "roll" | "turn", { dice, quiet }: { dice?: Dice; quiet?: boolean } = {}): Promise<void> {
    const { stage } = this.scene;
    const { throws } = this.table;
    const as = this.thrower();
    if (stage.busy.value || !as) return;
    stage.shake();
    await this.move(
      type === "roll" ? { type, throws, dice: dice ?? this.guided?.script?.() } : { type, throws },
      as,
      quiet,
    );
    stage.unshake();
  }

  /** Turns the controls to another of this browser's seats until the next throw. With none, to whoever is awaited. */
  pick(player?: Player): void {
    this.#picked.value = player ? { player: player.id, throws: this.table.throws } : null;
  }

  async leave(player: Player): Promise<void> {
    const isLast = this.mine.value.length === 1;
    if ((await this.move({ type: "remove", player: player.id }, player)) && isLast) this.farewell.value = player.id;
  }

  /** This browser's seat with the most say: the room's owner, or else the host. */
  leader(): Player | undefined {
    const held = (id: PlayerId | null | undefined): Player | undefined =>
      this.mine.value.find((player) => player.id === id);
    return held(this.table.room?.owner) ?? held(this.table.host) ?? this.me.value;
  }

  #hear(update: Update): void {
    if (update.type === "entry") {
      for (const event of update.entry.events) this.seats.hear(event);
      this.#stage(update);
    }
    if (update.type === "alarm") this.alarm.value ??= update;
    if (update.type !== "table") return;
    this.scene.past.value = [];
    this.scene.stage.jump(update.table as T);
  }

  #stage({ entry, beats, fault, mine }: Checked): void {
    if (fault && !beats.some(isThrow)) this.alarm.value ??= { fault, seq: entry.seq };
    const proof = { fault, mine, draw: eventsOf(entry.events, "draw")[0], fair: beats[0]?.before.fair ?? null };
    const madeAt = this.#isArriving ? -Infinity : this.live.localTimeOf(entry.time);
    const cues = beats.map((beat) => ({
      ...(beat as Beat<T>),
      madeAt,
      proof: beat.throw ? proof : { ...proof, fault: null },
    }));
    this.scene.stage.push(cues);
  }
}
