import type { Fair } from "./chains.ts";
import type { Editioned } from "./editions.ts";

export type PlayerId = string;
/** Who someone is, whatever they call themselves. It follows them from table to table of a room. */
export type PersonId = string;
export type BetId = string;

export const HOUSE = "house";
export type Thrower = PlayerId | typeof HOUSE;

/** In the order in which they are offered. */
export const GAME_IDS = ["chinchirorin", "craps", "casino-craps"] as const;
export type GameId = (typeof GAME_IDS)[number];

export const DICE_KINDS = ["fair", "entered"] as const;
export const STATUSES = ["seated", "away", "left"] as const;
export const TEMPERS = ["steady", "bold", "chaser"] as const;
export type Temper = (typeof TEMPERS)[number];

export type RuleValue = string | number | boolean;
export type Rules = Readonly<Record<string, RuleValue>>;

export interface Settings<R = Rules> extends Editioned {
  readonly game: GameId;
  readonly dice: (typeof DICE_KINDS)[number];
  readonly rules: R;
  readonly chips: number;
  readonly clock: number;
  /** The rounds in a match, after which the podium comes. */
  readonly length?: number | undefined;
}

/** The part of a player that throws and bets change, and that an undo puts back. */
export interface Account {
  /** The rack alone. */
  readonly chips: number;
  readonly bets: Readonly<Record<BetId, number>>;
  readonly working: Readonly<Record<BetId, boolean>>;
  readonly ready: boolean;
  readonly net: number;
  /** The starting chips and every rebuy. */
  readonly handed: number;
  readonly wins: number;
  readonly losses: number;
  /** How many of their bets and games have been settled. Editions 1 and 2 do not count them. */
  readonly results?: number;
}

export interface Player extends Account {
  readonly id: PlayerId;
  readonly name: string;
  readonly status: (typeof STATUSES)[number];
  /** The entry in which they last went away. */
  readonly awaySince?: number;
  /** The clock passed them over at a podium, and they have done nothing since. */
  readonly excused?: boolean;
  /** A computer player's temper. */
  readonly computer?: Temper;
  /** Kept out of the room. */
  readonly banned?: boolean;
  /** From edition 4, for everyone but computers. */
  readonly person?: PersonId;
  /** The person on whose phone they were added. */
  readonly phone?: PersonId | undefined;
  /** The claim by which their seat was last handed over. */
  readonly claim?: string;
  /** Before edition 4: the name that the room's score had them under when they sat down. */
  readonly was?: string;
}

/** A request from another browser for a person's seat. */
export interface Claim {
  readonly id: string;
  readonly person: PersonId;
  readonly name: string;
  /** Missing until the host has answered. */
  readonly granted?: boolean;
}

export interface Wait {
  /** Those who keep the others waiting, and since when. */
  readonly on: Readonly<Record<PlayerId, number>>;
  readonly deadline: number | null;
}

/** The table as it stood before the last entered throw. */
export interface Checkpoint<P> {
  readonly thrower: Thrower;
  readonly play: P;
  readonly rounds: number;
  readonly accounts: readonly Account[];
}

/** The room that a table belongs to, as it stands at this table. */
export interface Room {
  readonly id: string;
  readonly name: string;
  /** Null until the owner has sat at this table. */
  readonly owner: PlayerId | null;
  readonly locked: boolean;
}

export interface Table<R = Rules, P = unknown> extends Settings<R> {
  readonly id: string;
  /** The number and time of the last entry. */
  readonly seq: number;
  readonly time: number;
  readonly throws: number;
  readonly rounds: number;
  readonly host: PlayerId | null;
  /** Everyone who has ever sat here, in seat order. */
  readonly players: readonly Player[];
  /** The game's own state. */
  readonly play: P;
  readonly wait: Wait | null;
  readonly fair: Fair | null;
  /** The entry with the last throw or undo. */
  readonly lastThrow: { readonly seq: number; readonly time: number } | null;
  readonly undo: Checkpoint<P> | null;
  /** True from a podium until the next throw. */
  readonly podium: boolean;
  /** When the last podium came. Edition 1 does not keep it. */
  readonly podiumTime?: number;
  /** The table that everyone moved on to. */
  readonly rematch: string | null;
  readonly room?: Room;
  readonly claims?: readonly Claim[];
}

type Players = Pick<Table, "players">;

export const isPresent = (player: Player | undefined): boolean => player?.status === "seated";

/** Those who are playing: not away, and not gone. */
export const present = (table: Players): Player[] => table.players.filter(isPresent);

export const isPerson = (player: Player): boolean => !player.computer;

/** A phone is known by the first person who sat down on it. */
export const phoneOf = (who: Partial<Record<"person" | "phone", PersonId | undefined>>): PersonId | undefined =>
  who.phone ?? who.person;

export const peoplePresent = (table: Players): Player[] => present(table).filter(isPerson);

/** Whether any bet or game of theirs has been settled. An older table can tell only by what that changed. */
export const tookPart = ({ results, wins, losses, net }: Account): boolean =>
  (results ?? wins + losses + Math.abs(net)) > 0;

/** The rack and all that lies on the table. */
export const worth = (player: Player): number => player.handed + player.net;

/** In a room a rematch ends the match. Any other table can be played on after one. */
export const isFinished = (table: Pick<Table, "room" | "rematch">): boolean => !!table.room && table.rematch !== null;

/** Those who hold a seat, the away included. */
export const atTable = (table: Players): Player[] => table.players.filter((player) => player.status !== "left");

export function playerOf(table: Players, id: string | null | undefined): Player | undefined {
  return table.players.find((player) => player.id === id);
}

/** Everyone, from the seat after `id` round to `id` itself. From the first seat when `id` has none. */
export function roundFrom(table: Players, id: string | null): Player[] {
  const next = table.players.findIndex((player) => player.id === id) + 1;
  return [...table.players.slice(next), ...table.players.slice(0, next)];
}

export function nextPresent(table: Players, id: string | null): PlayerId | null {
  return roundFrom(table, id).find(isPresent)?.id ?? null;
}

export function withPlayer<T extends Players>(table: T, id: PlayerId, change: (player: Player) => Partial<Player>): T {
  return { ...table, players: table.players.map((each) => (each.id === id ? { ...each, ...change(each) } : each)) };
}

export function withPlay<R, P>(table: Table<R, P>, change: Partial<P>): Table<R, P> {
  return { ...table, play: { ...table.play, ...change } };
}

export function withNobodyReady<T extends Players>(table: T): T {
  return { ...table, players: table.players.map((each) => (each.ready ? { ...each, ready: false } : each)) };
}

export function withTally<T extends Players>(table: T, id: PlayerId, won: boolean): T {
  return withPlayer(table, id, ({ wins, losses }) => (won ? { wins: wins + 1 } : { losses: losses + 1 }));
}
