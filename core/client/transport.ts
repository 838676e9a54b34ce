import type { Moment } from "../keeper/reading.ts";
import type { Dice } from "../maths/dice.ts";
import type {
  ActionReply,
  ClientMessage,
  LogReply,
  SeatReply,
  SeatsReply,
  ServerMessage,
  TableReply,
} from "../protocol/messages.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import type { Slip } from "../table/log.ts";
import type { AskedSettings } from "../table/settings.ts";
import type { PlayerId, Temper } from "../table/table.ts";

/** What a player can ask of a table. `throws` is the count that they have seen, and any other is refused as stale. */
export type PlayerMove =
  | ({ readonly type: "bet"; readonly throws?: number } & Slip)
  | { readonly type: "roll"; readonly throws?: number; readonly dice?: Dice | undefined }
  | { readonly type: "turn" | "undo"; readonly throws?: number }
  | { readonly type: "rebuy" | "podium" }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "remove"; readonly player: PlayerId; readonly ban?: boolean }
  | { readonly type: "computer"; readonly temper: Temper; readonly name?: string }
  | { readonly type: "answer"; readonly claim: string; readonly granted: boolean }
  | ({ readonly type: "rematch" } & Partial<AskedSettings>);

/** A move as it travels, with the thrower's randomness, and a serial that is the same in each try. */
export type SentMove = PlayerMove & { readonly entropy?: string; readonly serial?: string };

export interface Follower {
  /** The number of the last entry that the client has, which each try to connect sends. */
  after(): number;
  onOpen(): void;
  /** There is a code only when the line closed, and did not just fall silent. */
  onLost(code?: number): void;
  onMessage(message: ServerMessage): void;
}

export interface Line {
  /** A message that cannot go now is dropped: none is worth sending late. */
  send(message: ClientMessage): void;
  /** Checks the line now, without waiting for the next heartbeat. */
  check(): void;
  close(): void;
}

/** The way to one table. Each call is tried once and never throws: no answer is the refusal `unreachable`. */
export interface Transport {
  /** What each throw is sent with in place of fresh randomness, at a table whose dice must be repeatable. */
  readonly entropy?: string;
  read(at?: Moment): Promise<TableReply | Refusal>;
  log(after: number): Promise<LogReply | Refusal>;
  recognise(tokens: readonly string[]): Promise<SeatsReply | Refusal>;
  claim(name: string, token: string): Promise<TableReply | Refusal>;
  /** `sponsor` is another token on the same phone. The owner's seats someone past a lock. */
  sit(name: string, token: string, sponsor?: string): Promise<SeatReply | Refusal>;
  move(token: string, move: SentMove): Promise<ActionReply | Refusal>;
  follow(follower: Follower): Line;
}

const PAUSES_MS = [400, 1200, 2400];

const isPassing = (reply: unknown): boolean =>
  isRefusal(reply) && (reply.reason === "unreachable" || reply.reason === "seatTooFast");

/** Asks again when no reply comes. That is safe: a move carries its serial, and a seat is asked for by token. */
export async function resending<Reply>(ask: () => Promise<Reply | Refusal>): Promise<Reply | Refusal> {
  let reply = await ask();
  for (const pause of PAUSES_MS) {
    if (!isPassing(reply)) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    reply = await ask();
  }
  return reply;
}
