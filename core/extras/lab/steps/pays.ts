// What a layout takes from the rack, and what each of its bets pays when it hits.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import { boxNumbers, layoutOf } from "../../../games/casino-craps/layout.ts";
import { betsOf, commissionOn, oddsOnOffer, outlay, winnings } from "../../../games/casino-craps/settle.ts";
import { type CasinoRules, NEW_HAND } from "../../../games/casino-craps/state.ts";
import { facesMaking } from "../../../games/craps/line.ts";
import type { BetId } from "../../../table/table.ts";
import type { Stakes } from "../setup.ts";
import { fixedStake, oddsBehind, sizingOf } from "../strategy/amounts.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import type { Strategy } from "../strategy/format.ts";
import { walk } from "../walk.ts";
import type { System } from "./format.ts";
import { rungOf } from "./rules.ts";
import { isBuilt } from "./strategy.ts";
import { isCome, isLayout, isNumber, oddsIn, scaledTo, skipsCovered, totalOfBets } from "./system.ts";

/** Odds go by the point, and the field by the total, so a figure may have two ends. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

export interface Pays {
  readonly outlay: Span;
  /** The Fire bet is left out, since no one throw wins it. */
  readonly bets: readonly { readonly bet: BetId; readonly stake: Span; readonly wins: Span }[];
}

const spanOf = (values: readonly number[]): Span => ({ least: Math.min(...values), most: Math.max(...values) });

/** Over the points, given the bets that are up with each. */
export function paysOver(rules: CasinoRules, betsAt: (point: number) => Amounts, points = boxNumbers(rules)): Pays {
  const tables = points.map((point) =>
    betsOf(rules, { bets: betsAt(point) }).map(([id, bet, stake]) => {
      const situation = { ...NEW_HAND, point, seen: bet.totals ?? [] };
      const wins = oddsOnOffer(bet, situation).map(
        (odds) => winnings(stake, odds) - commissionOn(bet, situation, stake),
      );
      return { id, stake, wins, laid: outlay(rules, bet, situation, stake) };
    }),
  );
  const bets = [...layoutOf(rules).keys()].flatMap((bet) => {
    const rows = tables.flat().filter(({ id }) => id === bet);
    const wins = rows.flatMap((row) => row.wins);
    return wins.length > 0 ? [{ bet, stake: spanOf(rows.map(({ stake }) => stake)), wins: spanOf(wins) }] : [];
  });
  return { outlay: spanOf(tables.map((rows) => rows.reduce((sum, { laid }) => sum + laid, 0))), bets };
}

/** A layout of this system, with the odds that go behind its line. */
export function paysOfLayout(system: System, layout: Amounts, rules: CasinoRules): Pays {
  return paysOver(rules, (point) => {
    const odds = oddsIn(system).flatMap(([line, multiple]) => {
      const [flat, bet] = [layout[line], layoutOf(rules).get(`${line}-odds`)];
      if (!flat || !bet || isCome(line)) return [];
      return [[`${line}-odds`, oddsBehind(flat, multiple, sizingOf(rules, bet, { ...NEW_HAND, point }))]];
    });
    const isCovered = (id: BetId): boolean => isNumber(id) && "pass" in layout && EVERY_BET.get(id)?.number === point;
    const up = Object.entries(layout).filter(([id]) => !(skipsCovered(system) && isCovered(id)));
    return Object.fromEntries([...up, ...odds]);
  });
}

/** What is on the felt once the first point is on; or, for steps that begin by waiting, at their first bet. */
export function openingPays(strategy: Strategy, stakes: Stakes): Pays {
  const { rules } = stakes;
  if (!isBuilt(strategy)) {
    return paysOver(
      rules,
      (point) => [...walk(strategy, stakes, [facesMaking(point), facesMaking(7)])].at(-1)?.bets ?? {},
    );
  }
  const system = scaledTo(strategy.system, rules.min);
  return paysOfLayout(system, system.steps.filter(isLayout).find(totalOfBets) ?? {}, rules);
}

/** A bet's stake at each step, and so many steps past the last, if every hit is its own. */
export function stakesOn(system: System, id: BetId, rules: Stakes["rules"], beyond = 0): number[] {
  const bet = EVERY_BET.get(id);
  if (!bet) return [];
  const stakes: number[] = [];
  for (let step = 0; step < system.steps.length + beyond; step++) {
    const stake = stakes.at(-1) ?? 0;
    const win = paysOver(rules, () => ({ [id]: stake }), [4]).bets[0]?.wins.least ?? 0;
    stakes.push(
      fixedStake(rungOf(system, id, Math.min(step, system.steps.length - 1)), bet, rules.min, { stake, win }),
    );
  }
  return stakes;
}
