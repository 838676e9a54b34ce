import { errorOfShare, Moments } from "../../../maths/error.ts";
import { MOST } from "../limits.ts";
import type { Setup, Stakes } from "../setup.ts";
import { COLUMN, marksOf } from "../simulator/batch.ts";
import type { Hourly } from "../simulator/hourly.ts";
import { openingPays } from "../steps/pays.ts";
import type { Strategy } from "../strategy/format.ts";
import { readsRack } from "../strategy/reads.ts";
import { refusedBets } from "../strategy/refused.ts";
import type { Ending, Figures, SessionResult, Spread } from "./figures.ts";
import { AmountCounts, Histogram } from "./histogram.ts";

const SHARES = [0.05, 0.25, 0.5, 0.75, 0.95];

const spreadOf = ([p5 = 0, p25 = 0, p50 = 0, p75 = 0, p95 = 0]: number[]): Spread => ({ p5, p25, p50, p75, p95 });

/** What is known of a strategy at a table before any session is played. */
export function outlayAndRefused(strategy: Strategy, { chips, rules }: Stakes): Pick<Figures, "outlay" | "refused"> {
  const { outlay } = openingPays(strategy, { chips: readsRack(strategy) ? chips : MOST.chips, rules });
  return { outlay, refused: refusedBets(strategy, rules).map(({ bet }) => bet) };
}

/** Running short comes first, whatever follows it. To leave level is not to leave behind. */
function endingOf(ranOutAt: number, leftAt: number, net: number): Ending {
  if (ranOutAt >= 0) return "ranOut";
  if (leftAt < 0) return "played";
  return net < 0 ? "leftBehind" : "leftAhead";
}

/** Sums up one strategy's sessions, in memory that does not grow with their number. */
export class Tally {
  readonly #name: string;
  readonly #setup: Setup;
  readonly #known: Pick<Figures, "outlay" | "refused">;
  readonly #marks: readonly { readonly throws: number; readonly nets: Histogram }[];
  readonly #net = new Moments();
  readonly #cost = new Moments();
  readonly #lasted = new Histogram();
  readonly #needs = new AmountCounts();
  readonly #hands = new AmountCounts();
  readonly #sums = { wagered: 0, throws: 0, broke: 0, ahead: 0, reached: 0, capped: 0 };
  readonly #endings: Record<Ending, number> = { played: 0, leftAhead: 0, leftBehind: 0, ranOut: 0 };
  hourly: Hourly = { hourly: null, hourlyError: null, whyNoHourly: null };

  constructor(strategy: Strategy, setup: Setup) {
    this.#name = strategy.name;
    this.#setup = setup;
    this.#known = outlayAndRefused(strategy, setup);
    this.#marks = marksOf(setup).map((throws) => ({ throws, nets: new Histogram() }));
  }

  add(rows: Float64Array, onSession?: (result: SessionResult) => void): void {
    const width = COLUMN.nets + this.#marks.length;
    for (let row = 0; row < rows.length; row += width) {
      const cell = (column: number): number => rows[row + column] ?? 0;
      let column: number = COLUMN.nets;
      for (const { nets } of this.#marks) nets.add(cell(column++));
      this.#hands.add(cell(COLUMN.hand));
      const result = this.#resultOf(cell, cell(width - 1));
      this.#count(result, cell(COLUMN.leftAt));
      onSession?.(result);
    }
  }

  #resultOf(cell: (column: number) => number, net: number): SessionResult {
    const [ranOutAt, needs] = [cell(COLUMN.ranOutAt), cell(COLUMN.needs)];
    return {
      name: this.#name,
      session: this.#net.samples,
      chips: this.#setup.chips + net,
      throws: cell(COLUMN.throws),
      cost: cell(COLUMN.cost),
      wagered: cell(COLUMN.wagered),
      broke: cell(COLUMN.broke) > 0,
      ending: endingOf(ranOutAt, cell(COLUMN.leftAt), net),
      ranOutAt: ranOutAt < 0 ? null : ranOutAt,
      reached: cell(COLUMN.reached) > 0,
      capped: cell(COLUMN.capped) > 0,
      needs: needs < 0 ? null : needs,
    };
  }

  #count(result: SessionResult, leftAt: number): void {
    const { chips, throws, cost, wagered, broke, ending, ranOutAt, reached, capped, needs } = result;
    const [sums, setup] = [this.#sums, this.#setup];
    const endedAt = ending === "leftBehind" ? leftAt : ranOutAt;
    this.#net.add(chips - setup.chips);
    this.#cost.add(cost);
    // The histogram would round a length that all sessions share, so that one is left out of it.
    if (endedAt !== null || setup.shooters || setup.goal) this.#lasted.add(endedAt ?? throws);
    if (needs !== null) this.#needs.add(needs);
    this.#endings[ending]++;
    sums.wagered += wagered;
    sums.throws += throws;
    if (broke) sums.broke++;
    if (chips > setup.chips) sums.ahead++;
    if (reached) sums.reached++;
    if (capped) sums.capped++;
  }

  figures(): Figures {
    const { chips, goal, throws: length } = this.#setup;
    const sessions = this.#net.samples;
    const sums = { ...this.#sums, ...this.#endings };
    const each = (sum: keyof typeof sums): number => sums[sum] / sessions;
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
      played: each("played"),
      leftAhead: each("leftAhead"),
      leftBehind: each("leftBehind"),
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
      ...this.hourly,
      reached: goal ? each("reached") : null,
      reachedError: goal ? errorOfShare(each("reached"), sessions) : null,
      meanThrows: each("throws"),
      hand: { ...spreadOf(hand), worst },
      capped: each("capped"),
      ...this.#known,
    };
  }
}
