import type { Dice } from "../maths/dice.ts";
import type { Draw } from "./chains.ts";
import type { BetId, Claim, PersonId, PlayerId, Room, Settings, Temper, Thrower, Wait } from "./table.ts";

export const OUTCOMES = ["win", "lose", "push"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Odds "to 1", as a ratio: `[7, 6]` wins 7 for every 6 staked. */
export type Odds = readonly [won: number, staked: number];

/** What a player asks of their bets. */
export interface Slip {
  readonly bets?: Readonly<Record<BetId, number>> | undefined;
  readonly working?: Readonly<Record<BetId, boolean | null>> | undefined;
  readonly ready?: boolean | undefined;
  /** Marks a slip that takes an earlier one back. The rules ignore the mark: it is kept for whoever reads the log. */
  readonly undoes?: boolean | undefined;
}

/** What a player at the table may do. `throws` is the count that they have been shown, and `serial` is for the keeper. */
export type Move = { readonly throws?: number | undefined; readonly serial?: string | undefined } & (
  | ({ readonly type: "bet" } & Slip)
  | { readonly type: "roll"; readonly dice?: Dice | undefined }
  | { readonly type: "turn" }
  | { readonly type: "undo" }
  | { readonly type: "rebuy" }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "remove"; readonly player: PlayerId; readonly ban?: boolean | undefined }
  | { readonly type: "computer"; readonly temper: Temper; readonly name?: string | undefined }
  | { readonly type: "answer"; readonly claim: string; readonly granted: boolean }
  | { readonly type: "podium" }
  | { readonly type: "rematch"; readonly table: string }
);

export interface RoomChange {
  readonly name?: string | undefined;
  readonly locked?: boolean | undefined;
}

export type Action =
  | { readonly type: "open"; readonly room?: Omit<Room, "owner"> | undefined }
  /** `room` and `ban` are the owner's, who need not have sat at this table. */
  | ({ readonly type: "room" } & RoomChange)
  | Ban
  | { readonly type: "time-out" }
  | Sit
  | { readonly type: "claim"; readonly person: PersonId; readonly name: string }
  | (Move & { readonly by: PlayerId });

export interface Ban {
  readonly type: "ban";
  readonly players: readonly PlayerId[];
  readonly banned: boolean;
}

export interface Sit {
  readonly type: "sit";
  readonly name: string;
  /** Given when the player has sat at this table before. */
  readonly by?: PlayerId | undefined;
  /** The rest is what the room knows of a newcomer to this table. The keeper fills it in from their token. */
  readonly as?: "owner" | "member" | undefined;
  readonly person?: PersonId | undefined;
  readonly phone?: PersonId | undefined;
  readonly was?: string | undefined;
}

export interface Result {
  readonly type: "result";
  readonly player: PlayerId;
  readonly bet?: BetId;
  readonly outcome: Outcome;
  readonly net: number;
  /** What went to the rack: winnings and a returned stake. Negative when the rack paid. */
  readonly paid?: number;
  /** The bet stays on the table. */
  readonly stays?: true;
  // The arithmetic, for receipts.
  readonly stake?: number;
  readonly odds?: Odds;
  readonly commission?: number;
}

export interface Throw {
  readonly type: "throw";
  readonly thrower: Thrower;
  readonly dice: Dice;
}

type TableEvent =
  | { readonly type: "opened"; readonly settings: Settings }
  | { readonly type: "sealed"; readonly commitment: string }
  | {
      readonly type: "joined";
      readonly player: PlayerId;
      readonly name: string;
      readonly chips: number;
      readonly computer?: Temper;
      readonly person?: PersonId;
      readonly phone?: PersonId;
      readonly was?: string;
    }
  | { readonly type: "claimed" | "answered"; readonly claim: Claim }
  | { readonly type: "room"; readonly room: Room }
  | { readonly type: "returned" | "renamed"; readonly player: PlayerId; readonly name: string }
  | { readonly type: "away" | "excused" | "back" | "left" | "banned" | "unbanned"; readonly player: PlayerId }
  | { readonly type: "host"; readonly player: PlayerId | null }
  | { readonly type: "rebuy"; readonly player: PlayerId; readonly chips: number }
  /** `cost` left the rack, commission included; it is negative when chips came back. */
  | {
      readonly type: "bet";
      readonly player: PlayerId;
      readonly bet: BetId;
      readonly amount: number;
      readonly cost: number;
    }
  | { readonly type: "working"; readonly player: PlayerId; readonly bet: BetId; readonly working: boolean | null }
  | { readonly type: "ready"; readonly player: PlayerId; readonly ready: boolean }
  | { readonly type: "wait"; readonly wait: Wait | null }
  | { readonly type: "undone" | "round-over" | "podium" }
  | { readonly type: "rematch"; readonly table: string }
  | Draw
  | Throw
  | Result;

/** Each game adds its own events here, from its own folder. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface GameEvents {}

export type Event = TableEvent | GameEvents[keyof GameEvents];

/** All that one action caused. The action is kept so that anyone can judge it again. */
export interface Entry {
  readonly seq: number;
  readonly time: number;
  readonly action: Action;
  readonly events: readonly Event[];
}

export function eventsOf<T extends Event["type"]>(events: readonly Event[], type: T): (Event & { type: T })[] {
  return events.filter((event): event is Event & { type: T } => event.type === type);
}
