import { betOn } from "../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import { betsOf } from "../../../games/casino-craps/settle.ts";
import { stakeOfUnits } from "./amounts.ts";
import type { Comparison, Condition } from "./format.ts";
import { boundOf, isRunning, isSituational, isSoIn, rangeOf } from "./measures.ts";
import { amongBets, type RuleView } from "./notes.ts";

export const holds = (condition: Condition, view: RuleView): boolean =>
  isSo(condition, view) !== Boolean(condition.not);

export function coversNumber(number: number, { table, player }: RuleView): boolean {
  return Boolean(player.bets[betOn("come", number)] || (table.play.point === number && player.bets.pass));
}

function compares(actual: number, is: Comparison, value: number): boolean {
  const [least, most] = rangeOf(is, value);
  return actual >= least && actual <= most;
}

function isSo(condition: Condition, view: RuleView): boolean {
  const { table, player, notes, unit } = view;
  const layout = layoutOf(table.rules);
  if (condition.test === "all") return condition.of.every((each) => holds(each, view));
  if (condition.test === "any") return condition.of.some((each) => holds(each, view));
  if (isSituational(condition)) return isSoIn(condition, table.play);
  if (isRunning(condition)) return compares(notes.running[condition.test], condition.is, boundOf(condition, unit));
  switch (condition.test) {
    case "total":
      return condition.in.includes(notes.total ?? 0);
    case "point-made":
    case "seven-out":
      return notes.ending === condition.test;
    case "result":
      return notes.results.get(condition.bet)?.outcome === condition.as;
    case "settled":
      return notes.settled.get(condition.bet)?.outcome === condition.as;
    case "won":
    case "lost":
      return amongBets(layout, condition.on, notes.settled, condition.test === "won" ? "win" : "lose").length > 0;
    case "hits": {
      const hits = notes.hand.filter((settled) => amongBets(layout, condition.on, settled, "win").length > 0);
      return compares(hits.length, condition.is, condition.value);
    }
    case "covered":
      return coversNumber(condition.number, view);
    case "amount": {
      const stake = stakeOfUnits(layout.get(condition.bet), condition.value, unit);
      return compares(player.bets[condition.bet] ?? 0, condition.is, stake);
    }
    case "up": {
      const up = betsOf(table.rules, player).filter(([, bet]) => bet.family === condition.family);
      return compares(up.length, condition.is, condition.value);
    }
    case "counter":
      return compares(notes.counters.get(condition.counter) ?? 0, condition.is, condition.value);
    case "rack":
      return compares(player.chips, condition.is, condition.value * unit);
  }
}
