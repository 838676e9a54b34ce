import { PROTOCOL } from "../protocol/messages.ts";
import type { Reason, Refusal } from "../protocol/refusal.ts";

/** A client judges every entry by its own rules, so with a newer table it would raise false alarms. */
export const understands = ({ protocol }: { readonly protocol: number }): boolean => protocol <= PROTOCOL;

export const OUTDATED: Refusal = {
  code: "unavailable",
  reason: "outdated" as Reason,
  message: "This table runs a newer version of Dicehall. Update, or play in a browser.",
  details: {},
};
