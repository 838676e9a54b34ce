import { THROWS } from "../../../games/casino-craps/settle.ts";
import { verdictOf } from "../../../games/craps/line.ts";
import { totalOf } from "../../../maths/dice.ts";
import { SeededDice } from "../../../maths/seeded-dice.ts";

const TOTAL_OF = THROWS.map(totalOf);

/** A session with a goal may be given a million throws and need a hundred, so no more than these are drawn at first. */
const MOST_AT_FIRST = 256;

/** The throws of one session at a time, drawn as far as they are asked for. */
export class SessionDice {
  readonly #dice: SeededDice;
  readonly #first: Uint8Array;
  #thrown: Uint8Array;
  #session = 0;

  constructor(seed: string, expected: number) {
    this.#dice = new SeededDice(seed);
    this.#first = this.#thrown = new Uint8Array(Math.min(expected, MOST_AT_FIRST));
  }

  start(session: number): void {
    this.#session = session;
    this.#thrown = this.#dice.fill(this.#first, session, THROWS.length);
  }

  /** At least `count` throws of the session, each as its place in `THROWS`. */
  upTo(count: number): Uint8Array {
    const { length } = this.#thrown;
    if (count > length)
      this.#thrown = this.#dice.fill(new Uint8Array(Math.max(count, 2 * length)), this.#session, THROWS.length);
    return this.#thrown;
  }

  /** The number of the throw that is the last of so many shooters. */
  lengthOf(shooters: number, crapless: boolean): number {
    let [throws, left] = [0, shooters];
    for (let point: number | null = null; left > 0; throws++) {
      const total = TOTAL_OF[this.upTo(throws + 1)[throws] as number] as number;
      const verdict = verdictOf(point, total, crapless);
      if (verdict === "lose" && point !== null) left--;
      if (verdict) point = verdict === "point" ? total : null;
    }
    return throws;
  }
}
