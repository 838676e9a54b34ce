import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** A draw has 30 bits, so that it is a small integer to every engine. */
const DRAWS = 2 ** 30;

/** Scrambles 32 bits one to one, as the last step of MurmurHash3 does. */
function scrambled(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Seeded dice, by the sfc32 generator. A session has a stream of its own, whichever thread plays it. */
export class SeededDice {
  readonly #key: DataView;

  constructor(seed: string) {
    this.#key = new DataView(sha256(utf8ToBytes(seed)).buffer);
  }

  /** Fills `throws` with numbers below `ways`, all equally likely: places in the list of every throw. */
  fill(throws: Uint8Array, session: number, ways: number): Uint8Array {
    const fair = DRAWS - (DRAWS % ways);
    let a = scrambled(this.#key.getInt32(0) ^ session);
    let b = scrambled(this.#key.getInt32(4) ^ a);
    let c = scrambled(this.#key.getInt32(8) ^ b);
    let counter = scrambled(this.#key.getInt32(12) ^ c);
    for (let filled = 0; filled < throws.length; ) {
      const word = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      const draw = word >>> 2;
      if (draw < fair) throws[filled++] = draw % ways;
    }
    return throws;
  }
}
