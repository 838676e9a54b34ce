import { computed, signal } from "@preact/signals";
import type { Dice } from "../../core/maths/dice.ts";
import type { ActionReply } from "../../core/protocol/messages.ts";
import { isRefusal } from "../../core/protocol/refusal.ts";
import type { Slip } from "../../core/table/log.ts";
import { atTable, type Player, type PlayerId, type Table } from "../../core/table/table.ts";
import type { Guide, PageGame } from "../games/page-game.ts";
import { ask, takeSeat } from "../net/api.ts";
import { Feed } from "../net/feed.ts";
import { sayRefusal } from "../parts/toast.tsx";
import { type Scene, sceneOf } from "../stage/scene.ts";
import { type Tokens, visit } from "../visits.ts";

interface Request {
  readonly method?: string;
  readonly body?: object;
  readonly as?: Player | undefined;
  /** Someone else may well ask for the same thing first, and that is no news. */
  readonly quiet?: boolean;
}

/** This browser at one table: the seats that it holds, and what it asks for. */
export class Session {
  readonly id: string;
  readonly scene: Scene;
  readonly feed: Feed;
  readonly loadGuide: () => Promise<Guide>;
  readonly tokens = signal<Tokens>({});
  /** The server's time. It ticks only while the table waits for someone. */
  readonly now = signal(Date.now());
  /** Which of several seats on one phone was picked, and before which throw. */
  readonly picked = signal<{ player: PlayerId; throws: number } | null>(null);
  /** The player who has just quit from this page. */
  readonly farewell = signal<PlayerId | null>(null);

  readonly mine = computed(() => atTable(this.table).filter((player) => player.id in this.tokens.value));

  /** The seat that the controls act for: the one that was picked, or else the one that the table waits for. */
  readonly me = computed((): Player | undefined => {
    const { picked, table, mine } = this;
    const wanted = picked.value?.throws === table.throws ? [picked.value.player] : this.awaited;
    return mine.value.find((player) => wanted.includes(player.id)) ?? mine.value[0];
  });

  readonly reader = computed(() => (this.mine.value.length === 1 ? (this.mine.value[0]?.id ?? null) : null));

  #requests: Promise<unknown> = Promise.resolve();

  constructor(game: PageGame, loadGuide: () => Promise<Guide>, table: Table) {
    this.id = table.id;
    this.loadGuide = loadGuide;
    this.scene = sceneOf(
      game,
      table,
      () => this.reader.value,
      ({ proof, after }) => {
        if (proof?.fault) this.feed.alarm.value ??= { fault: proof.fault, seq: after.seq };
      },
    );
    this.feed = new Feed(game.rules, this.scene.stage);
    this.recallSeats();
  }

  /** The table as it has been shown. */
  get table(): Table {
    return this.scene.stage.table.value;
  }

  get awaited(): readonly PlayerId[] {
    return this.scene.game.rules.awaited(this.table)?.players ?? [];
  }

  /** One of this browser's seats that may ask for the next throw. */
  thrower(): Player | undefined {
    const { rules } = this.scene.game;
    // Following the time only where it matters saves drawing the table four times a second.
    const now = rules.awaited(this.table)?.notBefore ? this.now.value : this.table.time;
    return this.mine.value.find((player) => !rules.refuseThrow(this.table, player, "roll", now));
  }

  recallSeats(): void {
    this.tokens.value = visit(this.id, this.table.game).tokens;
  }

  /** Takes a new seat, or the one that `again` had. */
  async sit(name: string, again?: PlayerId): Promise<boolean> {
    const reply = await takeSeat(this.id, this.table.game, name, again && this.tokens.value[again]);
    if (isRefusal(reply)) return sayRefusal(reply);
    this.recallSeats();
    if (reply.table.seq > this.feed.head.seq) await this.feed.catchUp();
    return true;
  }

  bet(slip: Slip, as?: Player): Promise<boolean> {
    return this.send("bets", { method: "PATCH", body: { ...slip, throws: this.table.throws }, as });
  }

  async throw(kind: "roll" | "turn", { dice, quiet = false }: { dice?: Dice; quiet?: boolean } = {}): Promise<void> {
    const { stage } = this.scene;
    const as = this.thrower();
    if (stage.busy.value || !as) return;
    const source = dice ? { dice } : { entropy: this.feed.drawEntropy() };
    const body = { ...source, throws: this.table.throws };
    stage.shake();
    await this.send(kind, { body, as, quiet });
    stage.unshake();
  }

  remove(player: PlayerId): Promise<boolean> {
    const as = this.mine.value.find(({ id }) => id === player) ?? this.leader();
    return this.send(`players/${player}`, { method: "DELETE", as });
  }

  async quit(): Promise<void> {
    const me = this.me.value;
    if (me && (await this.remove(me.id)) && this.mine.value.every(({ id }) => id === me.id))
      this.farewell.value = me.id;
  }

  /** This browser's seat with the most say: the host's, if it holds that. */
  leader(): Player | undefined {
    return this.mine.value.find(({ id }) => id === this.table.host) ?? this.me.value;
  }

  /** Requests go one at a time, so that they reach the table in the order of the taps. */
  send(route: string, request: Request = {}): Promise<boolean> {
    const token = this.tokens.value[(request.as ?? this.me.value)?.id ?? ""];
    const sent = this.#requests.then(() => this.#deliver(route, token, request));
    this.#requests = sent.catch(() => undefined);
    return sent;
  }

  async #deliver(
    route: string,
    token: string | undefined,
    { method = "POST", body, quiet }: Request,
  ): Promise<boolean> {
    let resent = false;
    const reply = await ask<ActionReply>(`/${this.id}/${route}`, { method, body, token }, () => {
      resent = true;
    });
    if (isRefusal(reply)) {
      if (reply.code === "stale" || reply.code === "not-found") await this.feed.catchUp();
      // A stale resend of a throw means that the first try counted, and only its reply was lost.
      const expected = reply.code === "stale" && (quiet || (resent && method === "POST"));
      return !expected && sayRefusal(reply);
    }
    if (!this.feed.understands(reply.table)) return false;
    if (reply.entry) await this.feed.receive(reply.entry);
    else if (reply.table.seq > this.feed.head.seq) await this.feed.catchUp();
    const arrived = this.feed.head.seq >= reply.table.seq;
    if (arrived && body && "entropy" in body) this.feed.expectDrawn(`${body.entropy}`, reply.table.seq);
    return true;
  }
}
