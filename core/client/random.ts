import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** 128 random bits, fit for a token or a throw's entropy. */
export const randomText = (): string => bytesToHex(randomBytes(16));
