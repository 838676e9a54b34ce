import { fill } from "../../../../words/fill.ts";
import { count } from "../../../../words/numbers.ts";
import type { Problem, ProblemName, ValueType } from "../../problem.ts";

export interface ProblemWords {
  readonly sentences: Readonly<Record<ProblemName, string>>;
  readonly types: Readonly<Record<ValueType, string>>;
  /** Lists the forms that a value may take: types, and exact words. */
  either(types: readonly string[], words: readonly string[]): string;
  at(path: string, sentence: string): string;
}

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
