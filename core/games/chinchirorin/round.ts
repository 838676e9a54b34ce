import { LARGEST_BET } from "../../table/limits.ts";
import type { Event } from "../../table/log.ts";
import {
  HOUSE,
  isPerson,
  isPresent,
  nextPresent,
  type Player,
  type PlayerId,
  peoplePresent,
  playerOf,
  present,
  roundFrom,
  type Table,
  type Thrower,
  withNobodyReady,
  withPlay,
  withTally,
  worth,
} from "../../table/table.ts";
import { type BowlRules, setUnder } from "./rules.ts";
import type { Hand, RuleSet } from "./sets.ts";

export const STAKE = "stake";
export const BANK = "bank";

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
  /** The banker who has called for stakes. */
  readonly caller?: PlayerId | null;
  /** The bank's net in this round, where keeping the bank depends on it. */
  readonly takings?: number;
  /** Kept only when the stakes are `rising`. */
  readonly schedule?: Schedule;
}

/** A match of rising stakes. Each number is a count of the rounds that have been played at the table. */
export interface Schedule {
  readonly start: number;
  readonly last: number;
  /** When the limits double. */
  readonly rises: readonly number[];
}

type RoundEvent =
  | { readonly type: "banker"; readonly banker: Thrower }
  /** The bets close, or tied leaders start again. */
  | { readonly type: "order"; readonly queue: readonly Thrower[] }
  | { readonly type: "blank" }
  | { readonly type: "schedule"; readonly schedule: Schedule }
  /** A banker calls for stakes, or the call ends. */
  | { readonly type: "caller"; readonly player: PlayerId | null }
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
    case "opened":
      return table.rules.firstBanker ? withPlay(table, { due: `p${table.rules.firstBanker}` }) : table;
    case "banker":
      return withPlay(table, { banker: event.banker });
    case "order":
      return withPlay(table, {
        queue: event.queue,
        hands: {},
        ...(play.caller && { caller: null }),
        ...(table.rules.bank === "until-beaten" && { takings: 0 }),
      });
    case "caller":
      return withPlay(table, { caller: event.player });
    case "schedule":
      return withPlay(table, { schedule: event.schedule });
    case "blank":
      return withPlay(table, { blanks: play.blanks + 1 });
    case "hand":
      return withPlay(table, {
        queue: play.queue?.slice(1) ?? null,
        blanks: 0,
        hands: { ...play.hands, [event.thrower]: event.hand },
      });
    case "result": {
      const tallied = event.outcome === "push" ? table : withTally(table, event.player, event.outcome === "win");
      const { takings } = play;
      return event.bet === BANK && takings !== undefined
        ? withPlay(tallied, { takings: takings + event.net })
        : tallied;
    }
    case "rotation":
      return withPlay(table, { due: event.due, banked: event.banked });
    case "round-over":
      return withPlay(withNobodyReady(table), { queue: null });
    default:
      return table;
  }
}

export const setOf = (table: BowlTable): RuleSet => setUnder(table.rules);

export const stakeOf = (player: Player | undefined): number => player?.bets[STAKE] ?? 0;

export const stakers = (table: BowlTable): Player[] => table.players.filter(stakeOf);

/** The least and the most that can be staked in this round. The least is never more than a rebuy gives. */
export function limitsOf(table: BowlTable): { readonly min: number; readonly max: number } {
  const { rules, rounds, play } = table;
  const { pot } = setOf(table);
  const factor = 2 ** (play.schedule?.rises.filter((round) => round <= rounds).length ?? 0);
  const max = Math.min((rules.max ?? LARGEST_BET) * factor, LARGEST_BET);
  const least = (pot ? rules.ante : (rules.min ?? 1)) * factor * 2 ** Math.floor(rounds / (rules.rise ?? Infinity));
  const min = Math.min(least, max, table.chips);
  return { min, max: pot ? min : max };
}

/** The minimum, or in street the ante. */
export const leastStake = (table: BowlTable): number => limitsOf(table).min;

/** The player cannot meet the minimum, even with the stake that they have down. */
export const isBroke = (table: BowlTable, player: Player): boolean => worth(player) < leastStake(table);

export const hasEnoughStakes = (table: BowlTable): boolean => stakers(table).length >= (setOf(table).pot ? 2 : 1);

export function bankerOf(table: BowlTable): Thrower | null {
  const { banker, due } = table.play;
  if (setOf(table).pot) return null;
  if (stakers(table).length > 0) return banker;
  if (table.rules.bank === "house" || present(table).length < 2) return HOUSE;
  return isPresent(playerOf(table, due)) ? due : nextPresent(table, due);
}

export const stakesAreCalled = (table: BowlTable): boolean =>
  !!table.play.caller && table.play.caller === bankerOf(table);

/** The people who are here and could still put a stake down. */
export function unstaked(table: BowlTable): Player[] {
  const banker = bankerOf(table);
  return peoplePresent(table).filter((player) => player.id !== banker && !stakeOf(player));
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

/** The house and the computer players have no hand of their own: a person asks for their throws. */
export const isAskedFor = (table: BowlTable, thrower: Thrower | null): boolean =>
  thrower === HOUSE || !!playerOf(table, thrower)?.computer;

/** Those who are here to make the next throw: the thrower, or for one who is asked for, any person in the round. */
export function handsOnDice(table: BowlTable): Player[] {
  const thrower = throwerOf(table);
  if (!isAskedFor(table, thrower)) return present(table).filter(({ id }) => id === thrower);
  return peoplePresent(table).filter((player) => stakeOf(player) || player.id === bankerOf(table));
}

export const personHasStaked = (table: BowlTable): boolean => stakers(table).some(isPerson);
