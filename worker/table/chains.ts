import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { CHAIN_LENGTH, type Chains } from "../rules/fair.ts";

/** Every chain of a table grows from its one stored secret, so sealing a new chain writes nothing more. */
export class SecretChains implements Chains {
  readonly #secret: Uint8Array;
  #inUse: { chain: number; links: Uint8Array[] } | undefined;

  constructor(secret: string) {
    this.#secret = hexToBytes(secret);
  }

  link(draw: number): string {
    const chain = Math.floor(draw / CHAIN_LENGTH);
    if (this.#inUse?.chain !== chain) this.#inUse = { chain, links: this.#grow(chain) };
    return hexOf(this.#inUse.links, (draw % CHAIN_LENGTH) + 1);
  }

  commitment(chain: number): string {
    return hexOf(this.#grow(chain), 0);
  }

  #grow(chain: number): Uint8Array[] {
    let link = hmac(sha256, this.#secret, utf8ToBytes(`chain ${chain}`));
    const links = [link];
    while (links.length <= CHAIN_LENGTH) {
      link = sha256(link);
      links.push(link);
    }
    return links.reverse();
  }
}

function hexOf(links: Uint8Array[], index: number): string {
  const link = links[index];
  if (!link) throw new RangeError(`A chain has no link ${index}`);
  return bytesToHex(link);
}
