import type { RuleValue } from "../../table/table.ts";

export const VALUE_TYPES = ["number", "int", "string", "boolean", "array", "object"] as const;

export type ValueType = (typeof VALUE_TYPES)[number];

type SettingProblem = "number" | "choice" | "pace" | "hours";
type SourceProblem = "tooLarge" | "notJson" | "cutShort" | "noStrategy" | "unknownPreset";
type ExperimentProblem = "tooManyStrategies" | "oddsOfOne";
type ValueProblem = "missing" | "empty" | "unexpected" | "notPositive" | "tooLow" | "tooHigh" | "tooMany" | "tooLong";
type StrategyProblem = "unknownField" | "unknownBet" | "notOdds" | "noTerm" | "rulesOrSteps";
type StepsProblem = "firstStep" | "noBets" | "tooManyBets" | "sharedBet" | "notFixed" | "cannotRise";
type RollsProblem = "noRolls" | "tooManyRolls" | "needsFaces";
type LineProblem = "notRoll" | "notPair" | "isDate" | "wrongTotal" | "noColumns" | "isTally" | "openQuote";

export type ProblemName =
  | SettingProblem
  | SourceProblem
  | ExperimentProblem
  | ValueProblem
  | StrategyProblem
  | StepsProblem
  | RollsProblem
  | LineProblem;

/** Why the lab cannot use what it was given. Each language has a sentence for each name, with holes for the details. */
export interface Problem {
  readonly problem: ProblemName;
  /** The setting that is wrong. */
  readonly field?: string;
  /** The place in a strategy's file, as in `rules[2].amount`. */
  readonly path?: string;
  /** The line in a text of rolls. */
  readonly line?: number;
  /** What was written there. */
  readonly text?: string;
  readonly least?: number;
  readonly most?: number;
  /** What would have been accepted. */
  readonly values?: readonly RuleValue[];
  readonly types?: readonly ValueType[];
}

export const isProblem = (value: unknown): value is Problem =>
  typeof value === "object" && value !== null && "problem" in value;
