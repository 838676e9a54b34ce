import type { Event } from "../../table/log.ts";
import {
  HOUSE,
  isPresent,
  nextPresent,
  type Player,
  type PlayerId,
  playerOf,
  present,
  roundFrom,
  type Table,
  type Thrower,
  withNobodyReady,
  withPlay,
  withTally,
} from "../../table/table.ts";
import type { Hand } from "./hands.ts";
import { type RuleSet, SETS, type SetName } from "./sets.ts";

export const STAKE = "stake";
export const BANK = "bank";

export type BowlRules = { readonly set: SetName; readonly bank: "house" | "rotating"; readonly ante: number };

export interface Round {
  /** Who has still to throw, in order. Null while the bets are open. */
  readonly queue: readonly Thrower[] | null;
  /** The banker of the stakes that are down. */
  readonly banker: Thrower | null;
  /** The throws with no score in this turn. */
  readonly blanks: number;
  /** This round's hands; the last round's until the bets close. */
  readonly hands: Readonly<Record<Thrower, Hand>>;
  /** Whose turn it is to bank, and who has banked since the bank last went all the way round. */
  readonly due: PlayerId | null;
  readonly banked: readonly PlayerId[];
}

type RoundEvent =
  | { readonly type: "banker"; readonly banker: Thrower }
  /** The bets close, or tied leaders start again. */
  | { readonly type: "order"; readonly queue: readonly Thrower[] }
  | { readonly type: "blank" }
  | { readonly type: "hand"; readonly thrower: Thrower; readonly hand: Hand }
  | { readonly type: "rotation"; readonly due: PlayerId | null; readonly banked: readonly PlayerId[] };

declare module "../../table/log.ts" {
  interface GameEvents {
    round: RoundEvent;
  }
}

export type BowlTable = Table<BowlRules, Round>;

export const NO_ROUND: Round = { queue: null, banker: null, blanks: 0, hands: {}, due: null, banked: [] };

export function applyToRound(table: BowlTable, event: Event): BowlTable {
  const { play } = table;
  switch (event.type) {
    case "banker":
      return withPlay(table, { banker: event.banker });
    case "order":
      return withPlay(table, { queue: event.queue, hands: {} });
    case "blank":
      return withPlay(table, { blanks: play.blanks + 1 });
    case "hand":
      return withPlay(table, {
        queue: play.queue?.slice(1) ?? null,
        blanks: 0,
        hands: { ...play.hands, [event.thrower]: event.hand },
      });
    case "result":
      return event.outcome === "push" ? table : withTally(table, event.player, event.outcome === "win");
    case "rotation":
      return withPlay(table, { due: event.due, banked: event.banked });
    case "round-over":
      return withPlay(withNobodyReady(table), { queue: null });
    default:
      return table;
  }
}

export const setOf = (table: BowlTable): RuleSet => SETS[table.rules.set];

export const stakeOf = (player: Player | undefined): number => player?.bets[STAKE] ?? 0;

export const stakers = (table: BowlTable): Player[] => table.players.filter(stakeOf);

export const leastStake = (table: BowlTable): number => (setOf(table).pot ? table.rules.ante : 1);

export const hasEnoughStakes = (table: BowlTable): boolean => stakers(table).length >= (setOf(table).pot ? 2 : 1);

export function bankerOf(table: BowlTable): Thrower | null {
  const { banker, due } = table.play;
  if (setOf(table).pot) return null;
  if (stakers(table).length > 0) return banker;
  if (table.rules.bank === "house" || present(table).length < 2) return HOUSE;
  return isPresent(playerOf(table, due)) ? due : nextPresent(table, due);
}

/** Those who are here and could still put a stake down. */
export function unstaked(table: BowlTable): Player[] {
  const banker = bankerOf(table);
  return present(table).filter((player) => player.id !== banker && !stakeOf(player));
}

/** Those without whose word the bets cannot close. */
export function undecided(table: BowlTable): Player[] {
  return unstaked(table).filter((player) => !player.ready && player.chips >= leastStake(table));
}

/** Who has still to throw, or would throw if the bets closed now. */
export function orderOf(table: BowlTable): readonly Thrower[] {
  if (table.play.queue) return table.play.queue;
  const banker = bankerOf(table);
  const players = roundFrom(table, banker).filter(stakeOf);
  return [...(banker === null ? [] : [banker]), ...players.map((player) => player.id)];
}

export const throwerOf = (table: BowlTable): Thrower | null => orderOf(table)[0] ?? null;

export const mayStart = (table: BowlTable): boolean => hasEnoughStakes(table) && undecided(table).length === 0;

/** Those who are here to make the next throw: the thrower, or for the house anyone with a stake. */
export function handsOnDice(table: BowlTable): Player[] {
  const thrower = throwerOf(table);
  return present(table).filter((player) => (thrower === HOUSE ? stakeOf(player) : player.id === thrower));
}
