// Fair dice as docs/reference/fair-dice.md describes them, sharing no code with the rules.
import { createHash, createHmac } from "node:crypto";

export const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();

/** `link[0]` to `link[256]`. */
export function chainEndingIn(last) {
  const links = [last];
  while (links.length < 257) links.unshift(sha256(links[0]));
  return links;
}

/** A server's secrets. Chain k ends in the hash of "`seed` k". */
export function chainsFrom(seed) {
  const grown = [];
  const linkOf = (chain, index) => {
    grown[chain] ??= chainEndingIn(sha256(`${seed} ${chain}`));
    return grown[chain][index].toString("hex");
  };
  return {
    commitment: (chain) => linkOf(chain, 0),
    link: (draw) => linkOf(Math.floor(draw / 256), (draw % 256) + 1),
  };
}

export function bytesOf(link, pool, block) {
  const counter = Buffer.alloc(4);
  counter.writeUInt32BE(block);
  return createHmac("sha256", Buffer.from(link, "hex")).update(pool).update(counter).digest();
}

export function firstFaces(link, pool, count) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    faces.push(...[...bytesOf(link, pool, block)].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1));
  }
  return faces.slice(0, count);
}
