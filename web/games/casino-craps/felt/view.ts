import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import type { Bet, Family } from "../../../../core/games/casino-craps/kinds.ts";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import type { CasinoRules, CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import type { BetId, Player } from "../../../../core/table/table.ts";
import type { Bettor } from "../bettor.ts";

/** All that a felt draws. */
export interface View {
  readonly table: CasinoTable;
  /** Whose chips are shown. With none, as for a watcher, they are everyone's together. */
  readonly player: Player | undefined;
  readonly bets: Amounts;
  readonly ghost: Amounts;
  readonly lit: readonly BetId[];
  /** With none, as in a replay, the felt is only a picture. */
  readonly bettor?: Bettor;
}

function pooled({ players }: CasinoTable): Amounts {
  const sums: Record<BetId, number> = {};
  for (const [id, amount] of players.flatMap(({ bets }) => Object.entries(bets))) sums[id] = (sums[id] ?? 0) + amount;
  return sums;
}

export function stillView(table: CasinoTable, player: Player | undefined): View {
  return { table, player, bets: player?.bets ?? pooled(table), ghost: {}, lit: [] };
}

export function viewOf(bettor: Bettor): View {
  const { table, me, ghost, lit } = bettor;
  return { ...stillView(table, me.value), ghost: ghost.value?.bets ?? {}, lit: lit.value, bettor };
}

/** The half table's centre, row by row, as a casino has it. */
export const CENTRE = [
  ["any-seven"],
  ["hard-6", "hard-10"],
  ["hard-8", "hard-4"],
  ["three", "two", "twelve"],
  ["eleven", "horn", "c-and-e"],
  ["any-craps"],
];

const OFF_THE_FELT: readonly (Family | undefined)[] = ["big", "hard", "prop", "hop", "fire", "sweep"];

/** The number in whose box this bet lies, if it lies in one. */
export const boxOf = (bet: Bet | undefined): number | undefined =>
  OFF_THE_FELT.includes(bet?.family) ? undefined : bet?.number;

/** Whether this bet's chips can be seen only in the More sheet. */
export function isBehindMore(rules: CasinoRules, id: BetId, hasCentre: boolean): boolean {
  return OFF_THE_FELT.includes(layoutOf(rules).get(id)?.family) && !(hasCentre && CENTRE.flat().includes(id));
}
