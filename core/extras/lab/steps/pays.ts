// What a layout takes from the rack, and what each of its bets pays when it hits.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import { boxNumbers, layoutOf } from "../../../games/casino-craps/layout.ts";
import { betsOf, commissionOn, oddsOnOffer, outlay, winnings } from "../../../games/casino-craps/settle.ts";
import { type CasinoRules, NEW_HAND } from "../../../games/casino-craps/state.ts";
import { facesMaking } from "../../../games/craps/line.ts";
import type { BetId } from "../../../table/table.ts";
import type { Stakes } from "../setup.ts";
import type { Strategy } from "../strategy/format.ts";
import { walk } from "../walk.ts";
import { isBuilt } from "./format.ts";
import { totalOfBets } from "./group.ts";
import { stepStakes } from "./ladder.ts";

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

/** What is on the felt once the first point is on. */
export const pointPays = (strategy: Strategy, stakes: Stakes): Pays =>
  paysOver(stakes.rules, (point) => [...walk(strategy, stakes, [point, 7].map(facesMaking))].at(-1)?.bets ?? {});

/** The same; or, for steps that have nothing up then, their first bets. */
export function openingPays(strategy: Strategy, stakes: Stakes): Pays {
  const [{ rules }, pays] = [stakes, pointPays(strategy, stakes)];
  if (pays.outlay.most > 0 || !isBuilt(strategy)) return pays;
  const { groups, min } = strategy.system;
  const first = groups.flatMap((group) => Object.entries(stepStakes(group, min, rules).find(totalOfBets) ?? {}));
  return paysOver(rules, () => Object.fromEntries(first));
}
