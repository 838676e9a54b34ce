import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import type { Bet, Family } from "../../../../core/games/casino-craps/kinds.ts";
import { type Layout, layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import type { CasinoRules, CasinoTable, Situation } from "../../../../core/games/casino-craps/state.ts";
import type { ThrowBeat } from "../../../../core/table/beats.ts";
import { type BetLimits, LIMIT_RULES } from "../../../../core/table/choices.ts";
import { eventsOf } from "../../../../core/table/log.ts";
import type { BetId, Player } from "../../../../core/table/table.ts";
import { count } from "../../../../core/words/numbers.ts";
import type { Scene } from "../../../stage/scene.ts";
import { matching } from "../../../ui/hooks.ts";
import { initialsOf } from "../../../ui/pieces/initials.ts";
import { words } from "../../../words/index.ts";

/** Whether the screen has room for the half table. */
export const isWide = matching("(min-width: 64em) and (min-height: 40em)");

/** All that a felt draws, and what a touch on it does. */
export interface View {
  readonly rules: CasinoRules;
  readonly layout: Layout;
  readonly play: Situation;
  readonly bets: Amounts;
  /** The bets are everyone's together, as a watcher sees them. */
  readonly isPooled?: boolean;
  readonly working?: Player["working"] | undefined;
  /** Bets that are only proposed. An amount of 0 strikes a bet out. */
  readonly ghost?: Amounts | undefined;
  /** What the last throw did, during its moment. */
  readonly results?: Results;
  readonly lit?: readonly BetId[] | undefined;
  /** For a felt outside any game: the spots that take a chip, whatever the point. It has no OFF puck. */
  readonly offers?: ((id: BetId) => boolean) | undefined;
  readonly friends?: readonly (Player & { readonly initials: string })[];
  /** `id` is the bet that a chip goes on, and `held` the one to take down. Without `onTap` the felt is a picture. */
  readonly onTap?: ((id: BetId, held: BetId) => void) | undefined;
  readonly onHold?: ((held: BetId) => void) | undefined;
}

function pooled({ players }: CasinoTable): Amounts {
  const sums: Record<BetId, number> = {};
  for (const [id, amount] of players.flatMap(({ bets }) => Object.entries(bets))) sums[id] = (sums[id] ?? 0) + amount;
  return sums;
}

/** A table as this player sees it, or with none as a watcher does. */
export function viewAt(table: CasinoTable, player: Player | undefined): View {
  const names = table.players.map(({ name }) => name);
  const friends = table.players.filter(({ id }) => id !== player?.id);
  return {
    rules: table.rules,
    layout: layoutOf(table.rules),
    play: table.play,
    bets: player?.bets ?? pooled(table),
    isPooled: !player,
    working: player?.working,
    friends: friends.map((friend) => ({ ...friend, initials: initialsOf(friend.name, names) })),
  };
}

/** Whether there is anything to draw for this bet. */
export const isShown = ({ bets, ghost, results }: View, id: BetId): boolean =>
  Boolean(bets[id] || ghost?.[id] || results?.[id]);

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
export function isBehindMore(layout: Layout, id: BetId, hasCentre: boolean): boolean {
  return OFF_THE_FELT.includes(layout.get(id)?.family) && !(hasCentre && CENTRE.flat().includes(id));
}

/** The table's limits as its placard gives them, or nothing where it has none. */
export const placardOf = (rules: BetLimits): string =>
  LIMIT_RULES.flatMap((rule) => (rules[rule] ? `${words().casino.limits[rule]} ${count(rules[rule])}` : [])).join(
    " · ",
  );

/** The throw in view, once its bets have been paid. */
export function paidThrow({ stage }: Scene<CasinoTable>): ThrowBeat<CasinoTable> | undefined {
  const named = stage.toss.value?.named;
  return named && stage.table.value.throws === named.after.throws ? named : undefined;
}

export type Results = Readonly<Record<BetId, { readonly stake: number; readonly net: number }>>;

/** What a throw did to each of this player's bets, or with no player to everyone's together. */
export function resultsOf(beat: ThrowBeat | undefined, player: Player | undefined): Results {
  const results: Record<BetId, Results[BetId]> = {};
  for (const { player: id, bet = "", stake = 0, net } of eventsOf(beat?.events ?? [], "result")) {
    if (player && id !== player.id) continue;
    results[bet] = { stake: stake + (results[bet]?.stake ?? 0), net: net + (results[bet]?.net ?? 0) };
  }
  return results;
}
