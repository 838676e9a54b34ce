import { fill, type Refusal } from "../../worker/rules/refusal.ts";
import type { Who } from "../stage/call.ts";

export const person = ({ is, name }: Who): string => ({ you: "あなた", house: "胴元", other: name })[is];

export const listed = (items: readonly string[]): string => items.join("、");

/** A reason that a newer server has added is told in its English. */
export function translated(phrases: Readonly<Record<string, string>>, { reason, details, message }: Refusal): string {
  return phrases[reason] ? fill(phrases[reason], details) : message;
}
