import type { RuleValue } from "../../table/table.ts";
import { fill } from "../../words/fill.ts";
import { count } from "../../words/numbers.ts";
import type { ProblemWords } from "./words/en/problems.ts";

export const VALUE_TYPES = ["number", "int", "string", "boolean", "array", "object"] as const;

export type ProblemName = keyof ProblemWords["sentences"];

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
  readonly types?: readonly (typeof VALUE_TYPES)[number][];
}

export const isProblem = (value: unknown): value is Problem =>
  typeof value === "object" && value !== null && "problem" in value;

/** `field` names the setting as the reader knows it, by its flag or its label. */
export function problemText(words: ProblemWords, problem: Problem, field = problem.field ?? ""): string {
  const { path, line = 0, text = "", least = 0, most = 0, values = [], types = [] } = problem;
  const typeNames = types.map((type) => words.types[type]);
  const sentence = fill(words.sentences[problem.problem], {
    field,
    line,
    text,
    least: count(least),
    most: count(most),
    kilobytes: count(most / 1000),
    values: values.join(", "),
    forms: words.either(typeNames, values.map(String)),
  });
  return path ? words.at(path, sentence) : sentence;
}
