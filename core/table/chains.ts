import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const CHAIN_LENGTH = 256;
export const ENTROPY = /^[\x20-\x7e]{1,128}$/;

/** The public side of a table's dice: enough to check the next draw, and no help in foreseeing it. */
export interface Fair {
  readonly draws: number;
  readonly pool: string;
  /** What the next link must hash to, then the commitments of the chains still to come. */
  readonly anchors: readonly string[];
}

/** The event that reveals a link. */
export interface Draw {
  readonly type: "draw";
  readonly link: string;
  readonly entropy: string | null;
}

/** The private side. The server computes it; a checker reads it from the entry in hand. */
export interface Chains {
  link(draw: number): string;
  commitment(chain: number): string;
}

export const hashText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const hashLink = (link: string): string => bytesToHex(sha256(hexToBytes(link)));

export const startFair = (id: string): Fair => ({ draws: 0, pool: hashText(id), anchors: [] });

export function afterDraw({ draws, pool, anchors }: Fair, { link, entropy }: Draw): Fair {
  const chainIsSpent = (draws + 1) % CHAIN_LENGTH === 0;
  return {
    draws: draws + 1,
    pool: entropy === null ? pool : bytesToHex(sha256(concatBytes(hexToBytes(pool), utf8ToBytes(entropy)))),
    anchors: chainIsSpent ? anchors.slice(1) : [link, ...anchors.slice(1)],
  };
}

/** The chain to seal with this draw, so that one is always sealed ahead of the chain in use. */
export function chainToSeal(draw: number): number | null {
  return draw > 0 && draw % CHAIN_LENGTH === 0 ? draw / CHAIN_LENGTH + 1 : null;
}

export function* facesOf(link: string, pool: string): Generator<number, never> {
  const key = hexToBytes(link);
  const message = concatBytes(hexToBytes(pool), new Uint8Array(4));
  for (let block = 0; ; block++) {
    new DataView(message.buffer).setUint32(message.length - 4, block);
    // 252 is the largest multiple of 6 in a byte; the four values above it would favour low faces.
    for (const byte of hmac(sha256, key, message)) if (byte < 252) yield (byte % 6) + 1;
  }
}
