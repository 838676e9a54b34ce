// What each of a strategy's bets wins, read from the layout.
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { boxNumbers, FIRE_WINS, layoutOf } from "../../../games/casino-craps/layout.ts";
import type { CasinoRules } from "../../../games/casino-craps/state.ts";
import type { Odds } from "../../../table/log.ts";
import type { BetId } from "../../../table/table.ts";
import { netWin, winningThrows } from "../steps/pays.ts";
import { commonest } from "./requests.ts";

/** A stake that a strategy made, and the point at the time. */
interface MadeBet {
  readonly bet: BetId;
  readonly amount: number;
  readonly point?: number | null;
}

/** The bets of one name that pay at one rate. */
export interface HitPayout {
  /** A bet, or a family of bets on numbers. */
  readonly name: string;
  /** The numbers, points or totals that have this rate, where that needs saying. For Fire, how many points. */
  readonly numbers: readonly number[];
  readonly odds: Odds;
  readonly hasCommission: boolean;
  /** The usual stakes in the order of play, each with what it wins after any commission. */
  readonly hits: readonly (readonly [stake: number, wins: number])[];
}

const MOST_STAKES = 5;

const followsPoint = (bet: Bet): boolean => bet.behind !== undefined && bet.number === undefined;

function ratesOf(rules: CasinoRules, bet: Bet): { number: number; odds: Odds }[] {
  if (bet.family === "fire") return Object.entries(FIRE_WINS).map(([made, won]) => ({ number: +made, odds: [won, 1] }));
  return (followsPoint(bet) ? boxNumbers(rules) : [null]).flatMap((point) =>
    winningThrows(bet, point).map(({ total, odds }) => ({ number: bet.number ?? point ?? total, odds })),
  );
}

const ascending = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

export function payoutsOf(rules: CasinoRules, bets: readonly BetId[], made: readonly MadeBet[]): HitPayout[] {
  const rows = new Map<string, { name: string; bet: Bet; odds: Odds; numbers: number[]; stakes: number[] }>();
  for (const [id, bet] of layoutOf(rules)) {
    if (!bets.includes(id)) continue;
    const name = bet.number === undefined ? id : bet.family;
    const rates = commonest(ratesOf(rules, bet), Infinity);
    const isNumbered = bet.number !== undefined || new Set(rates.map(({ odds }) => `${odds}`)).size > 1;
    for (const { number, odds } of rates) {
      const row = rows.get(`${name} ${odds}`) ?? { name, bet, odds, numbers: [], stakes: [] };
      if (isNumbered) row.numbers.push(number);
      const own = made.filter((each) => each.bet === id && (!followsPoint(bet) || each.point === number));
      row.stakes.push(...own.map(({ amount }) => amount).filter(Boolean));
      rows.set(`${name} ${odds}`, row);
    }
  }
  const names = [...rows.values()].map(({ name }) => name);
  return [...rows.values()]
    .map(({ name, bet, odds, numbers, stakes }): HitPayout => {
      const hits = commonest(stakes, MOST_STAKES).map((stake) => [stake, netWin(bet, stake, odds)] as const);
      return { name, numbers: ascending(numbers), odds, hasCommission: bet.commission !== undefined, hits };
    })
    .sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name) || (a.numbers[0] ?? 0) - (b.numbers[0] ?? 0));
}
