import type { RuleValue } from "../../table/table.ts";
import type { Mistake } from "./rolls/roll.ts";
import type { PlacedFault } from "./strategy/faults.ts";

/** Why the lab cannot use what it was given. The lab's words put each into a sentence. */
export type Problem =
  | { readonly problem: "number"; readonly field: string; readonly least: number; readonly most: number }
  | { readonly problem: "choice"; readonly field: string; readonly values: readonly RuleValue[] }
  | { readonly problem: "tooLarge" | "tooManyRolls" | "tooManyStrategies"; readonly most: number }
  | { readonly problem: "noRolls" | "noStrategy" | "cutShort" | "oddsOfOne" }
  | { readonly problem: "notJson"; readonly text?: string }
  | { readonly problem: "pace"; readonly most: number; readonly names: readonly string[] }
  | { readonly problem: "hours"; readonly most: number }
  | { readonly problem: "unknownPreset"; readonly text: string }
  | PlacedFault
  | { readonly problem: "needsFaces"; readonly line: number; readonly text: string }
  | Mistake;

export const isProblem = (value: unknown): value is Problem =>
  typeof value === "object" && value !== null && "problem" in value;
