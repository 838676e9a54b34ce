import { PROTOCOL } from "../protocol/messages.ts";

/** A client judges every entry by its own rules, so with a newer table it would raise false alarms. */
export const understands = ({ protocol }: { readonly protocol: number }): boolean => protocol <= PROTOCOL;
