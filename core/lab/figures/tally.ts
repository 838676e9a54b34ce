import { COLUMN } from "../simulator/batch.ts";
import { errorOfShare, Moments } from "./error.ts";
import { Histogram } from "./histogram.ts";

/** Percentiles. */
export interface Spread {
  readonly p5: number;
  readonly p25: number;
  readonly p50: number;
  readonly p75: number;
  readonly p95: number;
}

const SHARES = [0.05, 0.25, 0.5, 0.75, 0.95];

const spreadOf = ([p5 = 0, p25 = 0, p50 = 0, p75 = 0, p95 = 0]: number[]): Spread => ({ p5, p25, p50, p75, p95 });

/** What a strategy did. Chips are rack plus bets, and each error is half a 95% interval. */
export interface Figures {
  readonly name: string;
  readonly sessions: number;
  readonly mean: number;
  readonly meanError: number;
  readonly sd: number;
  /** The share of sessions that end with no bet down and less than the minimum. */
  readonly broke: number;
  readonly brokeError: number;
  /** Those, and the sessions that end with chips, but too few for the strategy's next bet. */
  readonly ranOut: number;
  readonly ranOutError: number;
  readonly ahead: number;
  readonly aheadError: number;
  /** Each settled bet times its exact edge, in chips a session. */
  readonly cost: number;
  readonly costError: number;
  readonly wagered: number;
  /** Throws until the money ran out, or else the session's length. */
  readonly lasts: Spread;
  /** Chips at the end, and on the way there. */
  readonly spread: Spread;
  readonly fan: readonly (Spread & { readonly throws: number })[];
}

/** Sums up one strategy's sessions, in memory that does not grow with their number. */
export class Tally {
  readonly #name: string;
  readonly #chips: number;
  readonly #marks: readonly { readonly throws: number; readonly nets: Histogram }[];
  readonly #net = new Moments();
  readonly #cost = new Moments();
  readonly #lasted = new Histogram();
  #wagered = 0;
  #broke = 0;
  #ahead = 0;

  constructor(name: string, chips: number, marks: readonly number[]) {
    this.#name = name;
    this.#chips = chips;
    this.#marks = marks.map((throws) => ({ throws, nets: new Histogram() }));
  }

  add(rows: Float64Array): void {
    for (let cell = 0; cell < rows.length; ) {
      const lasted = rows[cell + COLUMN.lasted] ?? -1;
      if (lasted >= 0) this.#lasted.add(lasted);
      this.#cost.add(rows[cell + COLUMN.cost] ?? 0);
      this.#wagered += rows[cell + COLUMN.wagered] ?? 0;
      this.#broke += rows[cell + COLUMN.broke] ?? 0;
      cell += COLUMN.nets;
      for (const { nets } of this.#marks) nets.add(rows[cell++] ?? 0);
      const net = rows[cell - 1] ?? 0;
      this.#net.add(net);
      if (net > 0) this.#ahead++;
    }
  }

  figures(): Figures {
    const sessions = this.#net.samples;
    const ranks = SHARES.map((share) => Math.ceil(share * sessions));
    const fan = this.#marks.map(({ throws, nets }) => ({
      throws,
      ...spreadOf(nets.valuesAt(ranks).map((net) => Math.max(0, this.#chips + net))),
    }));
    const { throws, ...spread } = fan.at(-1) ?? { throws: 0, ...spreadOf([]) };
    const lasts = this.#lasted.valuesAt(ranks.filter((rank) => rank <= this.#lasted.size));
    const [broke, ranOut, ahead] = [this.#broke / sessions, this.#lasted.size / sessions, this.#ahead / sessions];
    return {
      name: this.#name,
      sessions,
      mean: this.#chips + this.#net.mean,
      meanError: this.#net.error,
      sd: this.#net.deviation,
      broke,
      brokeError: errorOfShare(broke, sessions),
      ranOut,
      ranOutError: errorOfShare(ranOut, sessions),
      ahead,
      aheadError: errorOfShare(ahead, sessions),
      cost: this.#cost.mean,
      costError: this.#cost.error,
      wagered: this.#wagered / sessions,
      lasts: spreadOf(ranks.map((_, place) => lasts[place] ?? throws)),
      spread,
      fan,
    };
  }
}
