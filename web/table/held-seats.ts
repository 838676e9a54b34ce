import { signal } from "@preact/signals";
import type { TableClient } from "../../core/client/client.ts";
import { resending } from "../../core/client/transport.ts";
import { same } from "../../core/maths/same.ts";
import { type KnownToken, MOST_TOKENS, type SeatsReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import type { Event } from "../../core/table/log.ts";
import { playerOf } from "../../core/table/table.ts";
import { isolated } from "../../core/words/call.ts";
import { say, sayRefusal } from "../ui/toast.tsx";
import type { Tokens } from "../visits.ts";
import { words } from "../words/index.ts";
import type { Venue } from "./venue.ts";

/** The seats that this browser holds at one table, those that it has had in the room, and the ways to get one. */
export class HeldSeats {
  readonly tokens = signal<Tokens>({});
  /** What the table last said of this browser's tokens. */
  readonly known = signal<SeatsReply>({ seats: [], names: [] });
  readonly #client: TableClient;
  readonly #venue: Venue;

  constructor(client: TableClient, venue: Venue) {
    this.#client = client;
    this.#venue = venue;
    this.recall();
  }

  /** A ban covers the whole phone, unless the phone is the owner's. */
  get isBanned(): boolean {
    const { seats } = this.known.value;
    return seats.some(({ banned }) => banned) && !seats.some(({ owner }) => owner);
  }

  /** Those who have played here from this browser and are not at the table now, latest first. */
  get idle(): Pick<KnownToken, "token" | "name">[] {
    const tokens = this.tokens.value;
    const left = this.#client.table.players.flatMap(({ id, name, status }) => {
      const token = tokens[id];
      return token && status === "left" ? { token, name } : [];
    });
    const earlier = this.known.value.seats.filter(({ token }) => !Object.values(tokens).includes(token));
    return [...left.reverse(), ...earlier];
  }

  /** Reads the tokens again, since another tab may have sat down. */
  recall(): void {
    const tokens = this.#venue.tokensAt(this.#client.table);
    if (same(tokens, this.tokens.peek())) return;
    this.tokens.value = tokens;
    this.#client.hold(tokens);
  }

  /** Finds this browser's seats: those that followed a rematch, and those that only the venue's copy still has. */
  async find(more: readonly string[]): Promise<Refusal | undefined> {
    const [refusal, copied] = await Promise.all([this.recognise(more), this.#venue.copyTokens(this.#client.table)]);
    const restored = copied.filter((token) => !this.#venue.knownTokens(this.#client.table).includes(token));
    return refusal ?? (restored.length > 0 ? this.recognise(restored) : undefined);
  }

  /** Asks the table about every token that this browser has for it, and `more`, and keeps those that count here. */
  async recognise(more: readonly string[] = []): Promise<Refusal | undefined> {
    const all = [
      ...more,
      ...this.known.peek().seats.map(({ token }) => token),
      ...this.#venue.knownTokens(this.#client.table),
    ];
    const asked = [...new Set(all)].slice(0, MOST_TOKENS.asked);
    const reply = await resending(() => this.#client.transport.recognise(asked));
    if (isRefusal(reply)) return reply;
    const held = reply.seats.flatMap(({ token, playerId, claimId = playerId }) => (claimId ? [[claimId, token]] : []));
    const lost = asked.filter((token) => !reply.seats.some((seat) => seat.token === token));
    const [handedOver] = Object.entries(this.tokens.peek()).filter(([, token]) => lost.includes(token));
    const player = playerOf(this.#client.table, handedOver?.[0]);
    if (player) say(words().seat.handedOver(isolated(player.name)));
    if (held.length > 0 || handedOver) this.#venue.keep(this.#client.table, Object.fromEntries(held), lost);
    this.known.value = reply;
    this.recall();
  }

  /** Takes a new seat, or the one that `token` has had. A refusal is shown to the player, and gives false. */
  async sit(name: string, token = this.#venue.newToken(this.#client.table, name)): Promise<boolean> {
    const seat = await this.#client.sit(name, token, this.#sponsor());
    if (isRefusal(seat)) return sayRefusal(seat);
    this.#venue.keep(this.#client.table, { [seat.id]: token });
    this.recall();
    return true;
  }

  /** Asks the host for the seat that this name has in another browser. */
  async claim(name: string): Promise<boolean> {
    const token = this.#venue.newToken(this.#client.table, name);
    const reply = await resending(() => this.#client.transport.claim(name, token));
    const refusal = isRefusal(reply) ? reply : await this.recognise([token]);
    return !refusal || sayRefusal(refusal);
  }

  hear(event: Event): void {
    if (event.type === "joined") this.recall();
    if (event.type === "answered" && !event.claim.granted && event.claim.id in this.tokens.peek()) {
      say(words().seat.refused(isolated(event.claim.name)));
    }
    const isAboutTokens = event.type === "answered" || event.type === "banned" || event.type === "unbanned";
    if (isAboutTokens && this.known.peek().seats.length + Object.keys(this.tokens.peek()).length > 0)
      void this.recognise();
  }

  /** The token that tells the table whose phone this is. The owner's comes first, since it passes a lock. */
  #sponsor(): string | undefined {
    const { room, players } = this.#client.table;
    const tokens = this.tokens.peek();
    const seats = this.known.peek().seats.filter(({ claimId }) => !claimId);
    const owner = tokens[room?.owner ?? ""] ?? seats.find((seat) => seat.owner)?.token;
    return owner ?? players.map(({ id }) => tokens[id]).find(Boolean) ?? seats[0]?.token;
  }
}
