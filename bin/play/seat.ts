import { randomBytes } from "node:crypto";
import type { ActionReply, SeatReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/protocol/refusal.ts";
import { type Entry, eventsOf } from "../../core/table/log.ts";
import type { Player, PlayerId, Table } from "../../core/table/table.ts";
import { apiOf, type Link } from "../link.ts";
import { request, requestOnce } from "../request.ts";
import type { SeatMove } from "./games/game.ts";

const ROUTES = {
  bet: ["PATCH", "bets"],
  turn: ["POST", "turn"],
  rebuy: ["POST", "rebuy"],
} as const;

/** Someone who is leaving should not be kept by a server that does not answer. */
const LEAVING_MS = 2000;

/** My place at one table, and the requests that I make from it. */
export class Seat {
  readonly link: Link;
  /** Drawn here, so that sitting down twice gives the same seat. */
  readonly token: string;
  id: PlayerId | null = null;
  lastBets: Player["bets"] = {};
  /** The entropy of my last throw, and its entry once a reply has named it. */
  #sent: { readonly entropy: string; seq?: number | undefined } | undefined;

  constructor(link: Link, token = randomBytes(24).toString("hex")) {
    this.link = link;
    this.token = token;
  }

  async sit(name: string): Promise<SeatReply | Refusal> {
    const body = { name, token: this.token };
    const reply = await request<SeatReply>(`${apiOf(this.link)}/players`, { method: "POST", body });
    if (!isRefusal(reply)) this.id = reply.playerId;
    return reply;
  }

  /** `throws` is the count that I have been shown. */
  async move({ type, ...move }: SeatMove, throws: number): Promise<ActionReply | Refusal> {
    const [method, path] = ROUTES[type];
    const entropy = type === "turn" ? randomBytes(16).toString("hex") : undefined;
    if (entropy) this.#sent = { entropy };
    const body = type === "rebuy" ? {} : { ...move, throws, entropy };
    const reply = await request<ActionReply>(`${apiOf(this.link)}/${path}`, { method, body, token: this.token });
    if (isRefusal(reply)) return reply;
    if (entropy) this.#sent = { entropy, seq: reply.entry?.seq };
    if ("bets" in move) this.lastBets = move.bets ?? {};
    return reply;
  }

  /** Whether a throw of mine was drawn with anything but the entropy that I sent. */
  isSlightedBy({ seq, action, events }: Entry): boolean {
    const isMine = seq === this.#sent?.seq || (action.type === "turn" && action.by === this.id);
    return isMine && eventsOf(events, "draw")[0]?.entropy !== this.#sent?.entropy;
  }

  /** Gives the table as I left it, if it answered. One that did not will find by its clock that I have gone. */
  async leave(): Promise<Table | undefined> {
    if (!this.id) return;
    const url = `${apiOf(this.link)}/players/${this.id}`;
    const asked = { method: "DELETE", token: this.token } as const;
    const reply = await requestOnce<ActionReply>(url, asked, LEAVING_MS).catch(() => undefined);
    return isRefusal(reply) ? undefined : reply?.table;
  }
}
