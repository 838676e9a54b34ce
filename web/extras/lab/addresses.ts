// The plan and the practice take the lab's own query, with a few fields of their own.
import { LAB_PATH, PLAN_PATH, PRACTICE_PATH } from "../../../core/extras/lab/addresses.ts";
import { addressOf, type Linked, type Typed } from "./link.ts";

const addressAt = (path: string, { typed, strategies }: Linked, more: Typed): string =>
  addressOf({ typed: { ...typed, ...more }, strategies }).replace(LAB_PATH, path);

/** `bring` is the lab's answer. It is kept beside the bankroll that was typed, which the lab gets back unchanged. */
const bringing = (bring: number | undefined): Typed => (bring ? { bring: `${bring}` } : {});

export const planAddress = (linked: Linked, bring?: number): string => addressAt(PLAN_PATH, linked, bringing(bring));

export const practiceAddress = (linked: Linked, bring?: number): string =>
  addressAt(PRACTICE_PATH, linked, bringing(bring));

/** Shows the experiment's first session, or the rolls that are being replayed. */
export const stepThroughAddress = (linked: Linked): string =>
  addressAt(PRACTICE_PATH, linked, { at: "0-0-0-0", show: "1" });
