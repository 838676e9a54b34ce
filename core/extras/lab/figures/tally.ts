import { errorOfShare, Moments } from "../../../maths/error.ts";
import type { Setup } from "../setup.ts";
import { COLUMN, marksOf } from "../simulator/batch.ts";
import type { Hourly } from "../simulator/hourly.ts";
import type { Strategy } from "../strategy/format.ts";
import { refusedBets } from "../strategy/refused.ts";
import { AmountCounts } from "./amount-counts.ts";
import type { Figures, SessionResult, Spread } from "./figures.ts";
import { Histogram } from "./histogram.ts";

const SHARES = [0.05, 0.25, 0.5, 0.75, 0.95];

const spreadOf = ([p5 = 0, p25 = 0, p50 = 0, p75 = 0, p95 = 0]: number[]): Spread => ({ p5, p25, p50, p75, p95 });

/** Sums up one strategy's sessions, in memory that does not grow with their number. */
export class Tally {
  readonly #name: string;
  readonly #setup: Setup;
  readonly #refused: readonly string[];
  readonly #marks: readonly { readonly throws: number; readonly nets: Histogram }[];
  readonly #net = new Moments();
  readonly #cost = new Moments();
  readonly #lasted = new Histogram();
  readonly #needs = new AmountCounts();
  readonly #hands = new AmountCounts();
  readonly #sums = { wagered: 0, throws: 0, broke: 0, ranOut: 0, ahead: 0, reached: 0, capped: 0 };
  hourly: Hourly | null = null;

  constructor(strategy: Strategy, setup: Setup) {
    this.#name = strategy.name;
    this.#setup = setup;
    this.#refused = refusedBets(strategy, setup.rules).map(({ bet }) => bet);
    this.#marks = marksOf(setup).map((throws) => ({ throws, nets: new Histogram() }));
  }

  add(rows: Float64Array, onSession?: (result: SessionResult) => void): void {
    const width = COLUMN.nets + this.#marks.length;
    for (let row = 0; row < rows.length; row += width) {
      const cell = (column: number): number => rows[row + column] ?? 0;
      let column: number = COLUMN.nets;
      for (const { nets } of this.#marks) nets.add(cell(column++));
      if (!Number.isNaN(cell(COLUMN.hand))) this.#hands.add(cell(COLUMN.hand));
      const result = this.#resultOf(cell, cell(width - 1));
      this.#count(result);
      onSession?.(result);
    }
  }

  #resultOf(cell: (column: number) => number, net: number): SessionResult {
    const [lasted, needs] = [cell(COLUMN.lasted), cell(COLUMN.needs)];
    return {
      name: this.#name,
      session: this.#net.samples,
      chips: this.#setup.chips + net,
      throws: cell(COLUMN.throws),
      cost: cell(COLUMN.cost),
      wagered: cell(COLUMN.wagered),
      broke: cell(COLUMN.broke) > 0,
      ranOutAt: lasted < 0 ? null : lasted,
      reached: cell(COLUMN.reached) > 0,
      capped: cell(COLUMN.capped) > 0,
      needs: needs < 0 ? null : needs,
    };
  }

  #count({ chips, throws, cost, wagered, broke, ranOutAt, reached, capped, needs }: SessionResult): void {
    const [sums, setup] = [this.#sums, this.#setup];
    this.#net.add(chips - setup.chips);
    this.#cost.add(cost);
    // The histogram would round a length that all sessions share, so that one is left out of it.
    if (ranOutAt !== null || setup.shooters || setup.goal) this.#lasted.add(ranOutAt ?? throws);
    if (needs !== null) this.#needs.add(needs);
    sums.wagered += wagered;
    sums.throws += throws;
    if (broke) sums.broke++;
    if (ranOutAt !== null) sums.ranOut++;
    if (chips > setup.chips) sums.ahead++;
    if (reached) sums.reached++;
    if (capped) sums.capped++;
  }

  figures(): Figures {
    const { chips, goal, throws: length } = this.#setup;
    const sessions = this.#net.samples;
    const each = (sum: "wagered" | "throws" | "broke" | "ranOut" | "ahead" | "reached" | "capped"): number =>
      this.#sums[sum] / sessions;
    const ranks = SHARES.map((share) => Math.ceil(share * sessions));
    const fan = this.#marks.map(({ throws, nets }) => ({
      throws,
      ...spreadOf(nets.valuesAt(ranks).map((net) => Math.max(0, chips + net))),
    }));
    const { throws, ...spread } = fan.at(-1) ?? { throws: 0, ...spreadOf([]) };
    const lasts = this.#lasted.valuesAt(ranks.filter((rank) => rank <= this.#lasted.size));
    const [p50 = 0, p90 = 0, p95 = 0, p99 = 0] = this.#needs.at([0.5, 0.9, 0.95, 0.99]);
    const [worst = 0, ...hand] = this.#hands.at([0, ...SHARES]);
    return {
      name: this.#name,
      sessions,
      mean: chips + this.#net.mean,
      meanError: this.#net.error,
      sd: this.#net.deviation,
      broke: each("broke"),
      brokeError: errorOfShare(each("broke"), sessions),
      ranOut: each("ranOut"),
      ranOutError: errorOfShare(each("ranOut"), sessions),
      ahead: each("ahead"),
      aheadError: errorOfShare(each("ahead"), sessions),
      cost: this.#cost.mean,
      costError: this.#cost.error,
      wagered: each("wagered"),
      lasts: spreadOf(ranks.map((_, place) => lasts[place] ?? length)),
      spread,
      fan,
      needs: this.#needs.size > 0 ? { p50, p90, p95, p99 } : null,
      hourly: this.hourly?.hourly ?? null,
      hourlyError: this.hourly?.hourlyError ?? null,
      reached: goal ? each("reached") : null,
      reachedError: goal ? errorOfShare(each("reached"), sessions) : null,
      meanThrows: each("throws"),
      hand: { ...spreadOf(hand), worst },
      capped: each("capped"),
      refused: this.#refused,
    };
  }
}
