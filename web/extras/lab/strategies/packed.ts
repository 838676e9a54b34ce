// A strategy as a few letters of an address, in base64url, which chat apps leave whole.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import type { Problem } from "../../../../core/extras/lab/problem.ts";
import { fileOf, readStrategy } from "../../../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";

/** The mark of a deflated strategy. Release 1.1.0 packed the JSON as it was. */
const DEFLATED = "z.";

export const isPacked = (text: string): boolean => text.startsWith(DEFLATED);

export function packed(strategy: Strategy): string {
  const bytes = deflateSync(strToU8(JSON.stringify(fileOf(strategy))));
  return DEFLATED + btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const bytesOf = (text: string): Uint8Array => strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);

/** A few bytes can inflate to any size, so there is room for only one more than the largest file's. */
const inflated = (bytes: Uint8Array): Uint8Array => inflateSync(bytes, { out: new Uint8Array(MOST.strategyBytes + 1) });

export function unpacked(text: string): Strategy | Problem {
  try {
    const bytes = isPacked(text) ? inflated(bytesOf(text.slice(DEFLATED.length))) : bytesOf(text);
    const read = readStrategy(strFromU8(bytes));
    return "problem" in read && read.problem === "notJson" ? { problem: "cutShort" } : read;
  } catch {
    return { problem: "cutShort" };
  }
}
