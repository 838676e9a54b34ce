import type { Layout } from "../../../games/casino-craps/layout.ts";
import type { CasinoTable, Situation } from "../../../games/casino-craps/state.ts";
import { isSevenOut } from "../../../games/casino-craps/state.ts";
import type { Outcome, Result } from "../../../table/log.ts";
import type { BetId, Player } from "../../../table/table.ts";
import type { Formula } from "./amounts.ts";
import { betsNamed } from "./bets.ts";
import type { RunningName } from "./measures.ts";

export type Settled = ReadonlyMap<BetId, Result>;

/** Where a bet stands on its ladder, and what that rung came to. */
export interface LadderPlace {
  readonly rung: number;
  readonly chips: number;
  readonly formula: Formula;
  /** On a ladder with presses: the stake that the bet had on each rung up to this one. */
  readonly stakes?: readonly number[];
}

/** All that a strategy remembers from one throw to the next. */
export interface Notes {
  readonly total: number | null;
  readonly ending: Ending | null;
  /** What the last throw settled, what each throw of this shooter did, and each bet's latest result. */
  readonly settled: Settled;
  readonly hand: readonly Settled[];
  readonly results: Settled;
  readonly running: Readonly<Record<RunningName, number>>;
  readonly counters: ReadonlyMap<string, number>;
  readonly places: ReadonlyMap<string, LadderPlace>;
  readonly stopped: boolean;
}

export const BLANK_NOTES: Notes = {
  total: null,
  ending: null,
  settled: new Map(),
  hand: [],
  results: new Map(),
  running: { net: 0, fall: 0, streak: 0, "shooter-net": 0, throws: 0 },
  counters: new Map(),
  places: new Map(),
  stopped: false,
};

/** What a rule sees: the player and the notes are as the rules before it left them. */
export interface RuleView {
  readonly table: CasinoTable;
  readonly player: Player;
  readonly notes: Notes;
  /** The chips in one unit. */
  readonly unit: number;
}

export type Ending = "point-made" | "seven-out";

export function endingOf({ point }: Situation, total: number): Ending | null {
  if (isSevenOut(point, total)) return "seven-out";
  return total === point ? "point-made" : null;
}

/** The results with this outcome, of the bets that a list names. */
export function amongBets(layout: Layout, names: readonly string[], settled: Settled, outcome: Outcome): Result[] {
  return betsNamed(layout, names)
    .flatMap(([id]) => settled.get(id) ?? [])
    .filter((result) => result.outcome === outcome);
}
