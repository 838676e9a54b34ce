// The arithmetic behind taps and shortcuts. Each gives the amounts to ask for; the rules judge them.

import { isRefusal } from "../../protocol/refusal.ts";
import type { Result } from "../../table/log.ts";
import type { BetId, Player } from "../../table/table.ts";
import { clearingSlip, judgeSlip, leastAmount, oddsLimit } from "./betting.ts";
import { type Bet, EVEN } from "./kinds.ts";
import { boxNumbers, layoutOf } from "./layout.ts";
import { betsOf, COMMISSION_ONE_IN, oddsOnOffer, outlay } from "./settle.ts";
import type { CasinoTable, Situation } from "./state.ts";

export type Amounts = Readonly<Record<BetId, number>>;

/** The step in which a bet pays whole chips. */
export const payingStep = (bet: Bet, situation: Situation): number => (oddsOnOffer(bet, situation)[0] ?? EVEN)[1];

/** The same, and with a commission that needs no rounding. */
function stepOf(bet: Bet, situation: Situation): number {
  const [won, staked] = oddsOnOffer(bet, situation)[0] ?? EVEN;
  if (!bet.commission) return staked;
  return bet.commission === "stake" ? COMMISSION_ONE_IN : (COMMISSION_ONE_IN * staked) / won;
}

/** The nearest amount above `floor` that loses nothing to rounding. */
export function snapped(bet: Bet, situation: Situation, wanted: number, floor = 0): number {
  const step = stepOf(bet, situation);
  const steps = Math.max(Math.round(wanted / step), Math.floor(floor / step) + 1);
  return Math.max(steps * step, leastAmount(bet, situation));
}

/** The most that the rack allows, and the odds limit, that still pays whole chips. */
function mostOf({ play }: CasinoTable, player: Player, id: BetId, bet: Bet): number {
  const affordable = (player.bets[id] ?? 0) + player.chips;
  const most = bet.behind ? Math.min(oddsLimit(bet, play, player.bets), affordable) : affordable;
  return most - (most % stepOf(bet, play));
}

export function withChip(table: CasinoTable, player: Player, id: BetId, chip: number): Amounts {
  const bet = layoutOf(table.rules).get(id);
  const was = player.bets[id] ?? 0;
  if (!bet) return {};
  const amount = snapped(bet, table.play, was + chip, was);
  const most = mostOf(table, player, id, bet);
  // At the limit the amount goes over it, so that the refusal can say why.
  return { [id]: most > was ? Math.min(amount, most) : amount };
}

/** The flat bet of these odds, or the odds behind this flat bet. */
export function partnerOf({ rules }: CasinoTable, id: BetId): BetId | undefined {
  const layout = layoutOf(rules);
  return layout.get(id)?.behind?.flat ?? [...layout].find(([, bet]) => bet.behind?.flat === id)?.[0];
}

/** A flat bet takes its odds down with it. */
export function withoutBet(table: CasinoTable, id: BetId): Amounts {
  const odds = layoutOf(table.rules).get(id)?.behind ? undefined : partnerOf(table, id);
  return { [id]: 0, ...(odds && { [odds]: 0 }) };
}

/** The player as they would be with these amounts. */
export function assuming({ rules, play }: CasinoTable, player: Player, amounts: Amounts): Player {
  const laid = (bets: Amounts): number =>
    betsOf(rules, { bets }).reduce((sum, [, bet, stake]) => sum + outlay(rules, bet, play, stake), 0);
  const bets = Object.fromEntries(Object.entries({ ...player.bets, ...amounts }).filter(([, amount]) => amount > 0));
  return { ...player, bets, chips: player.chips + laid(player.bets) - laid(bets) };
}

/** As many of these raises as the rules and the rack allow. */
function allowed(table: CasinoTable, player: Player, raises: [BetId, number][]): Amounts {
  let amounts: Amounts = {};
  for (const [id, amount] of raises) {
    const bets = { ...amounts, [id]: amount };
    if (amount > (player.bets[id] ?? 0) && !isRefusal(judgeSlip(table, player, { bets }))) amounts = bets;
  }
  return amounts;
}

export interface Memory {
  readonly chip: number;
  /** The player's bets at the last throw of this stage. */
  readonly lastBets: Amounts;
  readonly lastResults: readonly Result[];
}

function placing(table: CasinoTable, player: Player, chip: number, numbers: number[]): Amounts {
  const bare = { ...player, bets: {} };
  const open = numbers.filter((number) => number !== table.play.point);
  return allowed(
    table,
    player,
    open.flatMap((number) => Object.entries(withChip(table, bare, `place-${number}`, chip))),
  );
}

export const SHORTCUTS = {
  // A come bet that travelled is not put on its number again.
  repeat: (table, player, { lastBets }) =>
    allowed(
      table,
      player,
      Object.entries(lastBets)
        .filter(([id]) => !/^come-\d/.test(id))
        .sort(),
    ),
  press(table, player, { lastResults }) {
    const winners = lastResults.filter(({ stays, bet = "", stake }) => stays && player.bets[bet] === stake);
    return allowed(
      table,
      player,
      winners.map(({ bet = "", stake = 0 }) => [bet, stake * 2]),
    );
  },
  fullOdds(table, player) {
    const odds = [...layoutOf(table.rules)].filter(([, bet]) => bet.behind && player.bets[bet.behind.flat]);
    return allowed(
      table,
      player,
      odds.map(([id, bet]) => [id, mostOf(table, player, id, bet)]),
    );
  },
  across: (table, player, { chip }) => placing(table, player, chip, boxNumbers(table.rules)),
  inside: (table, player, { chip }) => placing(table, player, chip, [5, 6, 8, 9]),
  // A bet that could not go up again stays, so that Undo can always put a cleared table back.
  clear(table, player) {
    const free = Object.entries(clearingSlip(table, player));
    return Object.fromEntries(free.filter(([id]) => !layoutOf(table.rules).get(id)?.raise?.(table.play)));
  },
} satisfies Record<string, (table: CasinoTable, player: Player, memory: Memory) => Amounts>;

export type Shortcut = keyof typeof SHORTCUTS;
