// What a layout takes from the rack, and what each of its bets pays when it hits.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { boxNumbers, layoutOf } from "../../../games/casino-craps/layout.ts";
import { betsOf, commissionOn, outlay, THROWS, winnings } from "../../../games/casino-craps/settle.ts";
import type { CasinoRules } from "../../../games/casino-craps/state.ts";
import { facesMaking } from "../../../games/craps/line.ts";
import { totalOf } from "../../../maths/dice.ts";
import type { Odds } from "../../../table/log.ts";
import type { BetId } from "../../../table/table.ts";
import type { Stakes } from "../setup.ts";
import { FIRST_THROW } from "../strategy/amounts.ts";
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
  readonly bets: readonly { readonly bet: BetId; readonly wins: Span }[];
}

const spanOf = (values: readonly number[]): Span => ({ least: Math.min(...values), most: Math.max(...values) });

/** Each throw that wins a bet under this point, as its total and its odds. A bonus bet is taken to be one throw short. */
export function winningThrows(bet: Bet, point: number | null): { total: number; odds: Odds }[] {
  return THROWS.flatMap((dice) => {
    const fate = bet.fate({ ...FIRST_THROW, point, seen: bet.totals ?? [] }, dice);
    return fate?.outcome === "win" ? [{ total: totalOf(dice), odds: fate.odds }] : [];
  });
}

export const netWin = (bet: Bet, stake: number, odds: Odds): number =>
  winnings(stake, odds) - commissionOn(bet, FIRST_THROW, stake);

/** The outlay and the wins over every point, given the bets that are up with each. */
export function paysOver(rules: CasinoRules, betsAt: (point: number) => Amounts): Pays {
  const tables = boxNumbers(rules).map((point) =>
    betsOf(rules, { bets: betsAt(point) }).map(([id, bet, stake]) => {
      const wins = winningThrows(bet, point).map(({ odds }) => netWin(bet, stake, odds));
      return { id, wins, laid: outlay(rules, bet, FIRST_THROW, stake) };
    }),
  );
  const bets = [...layoutOf(rules).keys()].flatMap((bet) => {
    const wins = tables.flat().flatMap((row) => (row.id === bet ? row.wins : []));
    return wins.length > 0 ? [{ bet, wins: spanOf(wins) }] : [];
  });
  return { outlay: spanOf(tables.map((rows) => rows.reduce((sum, { laid }) => sum + laid, 0))), bets };
}

/** What is on the felt once the first point is on. */
export const pointPays = (strategy: Strategy, stakes: Stakes): Pays =>
  paysOver(stakes.rules, (point) => [...walk(strategy, stakes, [point, 7].map(facesMaking))].at(-1)?.bets ?? {});

/** What is on the felt with the first point on or, for steps that have nothing up then, their first bets. */
export function openingPays(strategy: Strategy, stakes: Stakes): Pays {
  const [{ rules }, pays] = [stakes, pointPays(strategy, stakes)];
  if (pays.outlay.most > 0 || !isBuilt(strategy)) return pays;
  const { groups, min } = strategy.system;
  const first = groups.flatMap((group) => Object.entries(stepStakes(group, min, rules).find(totalOfBets) ?? {}));
  return paysOver(rules, () => Object.fromEntries(first));
}
