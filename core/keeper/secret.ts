import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { ID_LENGTH, idFrom } from "../protocol/id.ts";
import { CHAIN_LENGTH, type Chains } from "../table/chains.ts";

/** A table's one stored secret. Every chain grows from it, so sealing a new chain writes nothing more. */
export class Secret implements Chains {
  readonly #key: Uint8Array;
  #inUse: { chain: number; links: Uint8Array[] } | undefined;

  constructor(hex: string) {
    this.#key = hexToBytes(hex);
  }

  link(draw: number): string {
    const chain = Math.floor(draw / CHAIN_LENGTH);
    if (this.#inUse?.chain !== chain) this.#inUse = { chain, links: this.#grow(chain) };
    return hexOf(this.#inUse.links, (draw % CHAIN_LENGTH) + 1);
  }

  commitment(chain: number): string {
    return hexOf(this.#grow(chain), 0);
  }

  /** The same for the same plan, so that a rematch which is tried again finds the table that it has opened. */
  rematchId(plan: string): string {
    return idFrom(this.#derive(`rematch ${plan}`).subarray(0, ID_LENGTH));
  }

  #grow(chain: number): Uint8Array[] {
    let link = this.#derive(`chain ${chain}`);
    const links = [link];
    while (links.length <= CHAIN_LENGTH) {
      link = sha256(link);
      links.push(link);
    }
    return links.reverse();
  }

  #derive(purpose: string): Uint8Array {
    return hmac(sha256, this.#key, utf8ToBytes(purpose));
  }
}

function hexOf(links: Uint8Array[], index: number): string {
  const link = links[index];
  if (!link) throw new RangeError(`A chain has no link ${index}`);
  return bytesToHex(link);
}
