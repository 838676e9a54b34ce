import { betOn } from "../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../games/casino-craps/layout.ts";
import { betsOf } from "../../games/casino-craps/settle.ts";
import type { CasinoTable } from "../../games/casino-craps/state.ts";
import type { Player } from "../../table/table.ts";
import { rangeOf, stakeOfUnits } from "./amounts.ts";
import type { Comparison, Condition } from "./format.ts";
import type { Notes } from "./notes.ts";

/** What a rule sees: the player and the notes are as the rules before it left them. */
export interface View {
  readonly table: CasinoTable;
  readonly player: Player;
  readonly notes: Notes;
  /** The chips in one unit. */
  readonly unit: number;
}

export const holds = (condition: Condition, view: View): boolean => isSo(condition, view) !== Boolean(condition.not);

export function isCovered(number: number, { table, player }: View): boolean {
  return Boolean(player.bets[betOn("come", number)] || (table.play.point === number && player.bets.pass));
}

function compares(actual: number, is: Comparison, value: number): boolean {
  const [least, most] = rangeOf(is, value);
  return actual >= least && actual <= most;
}

function isSo(condition: Condition, view: View): boolean {
  const { table, player, notes, unit } = view;
  switch (condition.test) {
    case "all":
      return condition.of.every((each) => holds(each, view));
    case "any":
      return condition.of.some((each) => holds(each, view));
    case "come-out":
      return table.play.point === null;
    case "point-on":
      return table.play.point !== null;
    case "new-shooter":
      return table.play.fresh;
    case "point":
      return condition.in.includes(table.play.point ?? 0);
    case "total":
      return condition.in.includes(notes.total ?? 0);
    case "result":
      return notes.results.get(condition.bet) === condition.as;
    case "settled":
      return notes.settled.get(condition.bet) === condition.as;
    case "covered":
      return isCovered(condition.number, view);
    case "amount": {
      const stake = stakeOfUnits(layoutOf(table.rules).get(condition.bet), condition.value, unit);
      return compares(player.bets[condition.bet] ?? 0, condition.is, stake);
    }
    case "up": {
      const up = betsOf(table.rules, player).filter(([, bet]) => bet.family === condition.family);
      return compares(up.length, condition.is, condition.value);
    }
    case "counter":
      return compares(notes.counters.get(condition.counter) ?? 0, condition.is, condition.value);
    case "streak":
      return compares(notes.streak, condition.is, condition.value);
    case "rack":
      return compares(player.chips, condition.is, condition.value * unit);
    case "net":
      return compares(player.net - notes.startingNet, condition.is, condition.value * unit);
  }
}
