// Several bets for one tap. What they remember, they read from the log.

import { type Beat, standingThrows } from "../../table/beats.ts";
import { LARGEST_BET } from "../../table/limits.ts";
import { eventsOf, type Slip } from "../../table/log.ts";
import { type BetId, type Player, playerOf } from "../../table/table.ts";
import { type Amounts, assuming, raiseTo } from "./amounts.ts";
import { clearingSlip, isAllowed } from "./betting.ts";
import { betOn } from "./kinds.ts";
import { boxNumbers, layoutOf } from "./layout.ts";
import { betsOf } from "./settle.ts";
import type { CasinoTable } from "./state.ts";

/** What a shortcut goes by, beside the table. */
export interface Context {
  readonly chip: number;
  readonly past: readonly Beat<CasinoTable>[];
}

/** A bet, and its amount given the bets that have gone up before it. */
type Raise = readonly [id: BetId, amountFor: (player: Player) => number];

/** As many of these raises as the rules and the rack allow, in this order. */
function allowed(table: CasinoTable, player: Player, raises: readonly Raise[]): Amounts {
  let amounts: Amounts = {};
  for (const [id, amountFor] of raises) {
    const bets = { ...amounts, [id]: amountFor(assuming(table, player, { bets: amounts })) };
    if ((bets[id] ?? 0) > (player.bets[id] ?? 0) && isAllowed(table, player, { bets })) amounts = bets;
  }
  return amounts;
}

/** The player's bets at the last throw of this stage, come-out or point, at which they had any. */
function lastBets({ play }: CasinoTable, { id }: Player, past: Context["past"]): Amounts {
  const earlier = standingThrows(past)
    .filter(({ before }) => (before.play.point === null) === (play.point === null))
    .map(({ before }) => playerOf(before, id)?.bets ?? {});
  return earlier.findLast((bets) => Object.keys(bets).length > 0) ?? {};
}

/** Repeat never bets odds, and never puts a come bet that travelled back on its number. */
function repeat(table: CasinoTable, player: Player, { past }: Context): Amounts {
  const raises = betsOf(table.rules, { bets: lastBets(table, player, past) })
    .filter(([, { behind, family, number }]) => !behind && !(family === "come" && number))
    .map(([id, , stake]): Raise => [id, () => stake]);
  return allowed(table, player, raises);
}

function press(table: CasinoTable, player: Player, { past }: Context): Amounts {
  const results = eventsOf(standingThrows(past).at(-1)?.events ?? [], "result");
  const winners = results.filter((each) => each.stays && each.player === player.id);
  const raises = winners.flatMap(({ bet = "", stake = 0 }): Raise[] =>
    player.bets[bet] === stake ? [[bet, (now) => raiseTo(table, now, bet, stake * 2)]] : [],
  );
  return allowed(table, player, raises);
}

function placing(table: CasinoTable, player: Player, chip: number, numbers: number[]): Amounts {
  const bare = assuming(table, player, { bets: clearingSlip(table, player) });
  const spots = numbers.filter((number) => number !== table.play.point).map((number) => betOn("place", number));
  return allowed(
    table,
    player,
    spots.map((id) => [id, () => raiseTo(table, bare, id, chip)]),
  );
}

/** The most that the rules and the rack allow behind each flat bet. */
export function fullOdds(table: CasinoTable, player: Player): Amounts {
  const raises = [...layoutOf(table.rules)]
    .filter(([, { behind }]) => behind && player.bets[behind.flat])
    .map(([id]): Raise => [id, (now) => raiseTo(table, now, id, LARGEST_BET)]);
  return allowed(table, player, raises);
}

export const SHORTCUTS = {
  repeat,
  press,
  fullOdds,
  across: (table, player, { chip }) => placing(table, player, chip, boxNumbers(table.rules)),
  inside: (table, player, { chip }) => placing(table, player, chip, [5, 6, 8, 9]),
  // A bet that could not go up again stays, so that Undo can always put a cleared table back.
  clear(table, player) {
    const free = Object.entries(clearingSlip(table, player));
    return Object.fromEntries(free.filter(([id]) => !layoutOf(table.rules).get(id)?.raise?.(table.play)));
  },
} satisfies Record<string, (table: CasinoTable, player: Player, context: Context) => Amounts>;

export type Shortcut = keyof typeof SHORTCUTS;

/** The slip for a shortcut. Repeat puts each bet back as it was last called, on or off. */
export function slipOf(shortcut: Shortcut, table: CasinoTable, player: Player, context: Context): Slip {
  const bets = SHORTCUTS[shortcut](table, player, context);
  if (shortcut !== "repeat") return { bets };
  const earlier = context.past.map(({ before }) => playerOf(before, player.id));
  const calls = Object.keys(bets).flatMap((id): [BetId, boolean][] => {
    const call = player.bets[id] ? undefined : earlier.findLast((was) => was?.bets[id])?.working[id];
    return call === undefined ? [] : [[id, call]];
  });
  return { bets, ...(calls.length > 0 && { working: Object.fromEntries(calls) }) };
}
