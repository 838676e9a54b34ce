// Turns the schema's complaints about a strategy's file into one problem, at its place in the file.
import { core } from "zod/mini";
import { type Problem, VALUE_TYPES } from "../problem.ts";

type Issue = core.$ZodIssue;
type Keys = readonly PropertyKey[];

/** Enough of a stranger's text to find it by. */
const LONGEST_QUOTE = 40;

export const faultAt = (keys: Keys, problem: Problem): Problem => ({
  ...problem,
  path: core.toDotPath(keys),
  ...(problem.text && { text: problem.text.slice(0, LONGEST_QUOTE) }),
});

/** A misspelt field also leaves the right one missing, and is the better thing to be told. */
export function firstFault(issues: readonly Issue[], within: Keys = []): Problem {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return faultAt(within, { problem: "missing" });
  const keys = [...within, ...issue.path];
  const forms = issue.code === "invalid_union" ? issue.errors.filter((form) => !form.some(isOtherForm)) : [];
  const [meant] = forms.sort((a, b) => distanceOf(a) - distanceOf(b));
  return meant ? firstFault(meant, keys) : faultAt(keys, faultOf(issue));
}

const isOtherForm = ({ code, path }: Issue): boolean =>
  path.length === 0 && (code === "invalid_type" || code === "invalid_value");

/** Of a value's forms, the one that was meant knows the most of its fields. */
const distanceOf = (issues: readonly Issue[]): number =>
  issues.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? 100 * issue.keys.length : 1), 0);

function faultOf(issue: Issue): Problem {
  switch (issue.code) {
    case "unrecognized_keys":
      return { problem: "unknownField", text: issue.keys[0] ?? "" };
    case "invalid_key":
      return { problem: "unknownField", text: String(issue.path.at(-1)) };
    case "custom":
      return { problem: "noTerm" };
    case "too_small":
      if (issue.origin === "array" || issue.origin === "string") return { problem: "empty" };
      return issue.inclusive ? { problem: "tooLow", least: Number(issue.minimum) } : { problem: "notPositive" };
    case "too_big": {
      const problem = issue.origin === "array" ? "tooMany" : issue.origin === "string" ? "tooLong" : "tooHigh";
      return { problem, most: Number(issue.maximum) };
    }
    default:
      return unexpected(issue);
  }
}

function unexpected(issue: Issue): Problem {
  if (issue.input === undefined) return { problem: "missing" };
  const forms = issue.code === "invalid_union" && issue.errors.length > 0 ? issue.errors.flat() : [issue];
  const values = forms.flatMap((form) =>
    "values" in form ? form.values : "options" in form ? (form.options ?? []) : [],
  );
  const { input } = issue;
  if (values.includes("place-6")) {
    return typeof input === "string"
      ? { problem: "unknownBet", text: input }
      : { problem: "unexpected", types: ["string"] };
  }
  const expected = forms.map((form) => "expected" in form && (form.expected === "record" ? "object" : form.expected));
  return {
    problem: "unexpected",
    types: VALUE_TYPES.filter((type) => expected.includes(type)),
    values: values.map(String),
  };
}
