// What is wrong with a strategy's file, in terms that each language has a sentence for.
import { core } from "zod/mini";

const VALUE_TYPES = ["number", "int", "string", "boolean", "array", "object"] as const;

export type ValueType = (typeof VALUE_TYPES)[number];

export type StrategyFault =
  | { readonly is: "missing" | "noTerm" | "rulesOrSteps" | "firstStep" | "noBets" | "notPositive" | "empty" }
  | { readonly is: "unexpected"; readonly types: readonly ValueType[]; readonly values: readonly string[] }
  | { readonly is: "tooLow" | "tooHigh" | "tooMany" | "tooManyBets" | "tooLong"; readonly limit: number }
  | { readonly is: "unknownField" | "unknownBet" | "notOdds"; readonly text: string };

export interface PlacedFault {
  readonly problem: "strategy";
  /** As in `rules[2].amount`. It is empty for the file as a whole. */
  readonly path: string;
  readonly fault: StrategyFault;
}

type Issue = core.$ZodIssue;
type Keys = readonly PropertyKey[];

/** Enough of a stranger's text to find it by. */
const LONGEST_QUOTE = 40;

export const faultAt = (keys: Keys, fault: StrategyFault): PlacedFault => ({
  problem: "strategy",
  path: core.toDotPath(keys),
  fault: "text" in fault ? { ...fault, text: fault.text.slice(0, LONGEST_QUOTE) } : fault,
});

/** A misspelt field also leaves the right one missing, and is the better thing to be told. */
export function firstFault(issues: readonly Issue[], within: Keys = []): PlacedFault {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return faultAt(within, { is: "missing" });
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

function faultOf(issue: Issue): StrategyFault {
  switch (issue.code) {
    case "unrecognized_keys":
      return { is: "unknownField", text: issue.keys[0] ?? "" };
    case "invalid_key":
      return { is: "unknownField", text: String(issue.path.at(-1)) };
    case "custom":
      return { is: "noTerm" };
    case "too_small":
      if (issue.origin === "array" || issue.origin === "string") return { is: "empty" };
      return issue.inclusive ? { is: "tooLow", limit: Number(issue.minimum) } : { is: "notPositive" };
    case "too_big": {
      const is = issue.origin === "array" ? "tooMany" : issue.origin === "string" ? "tooLong" : "tooHigh";
      return { is, limit: Number(issue.maximum) };
    }
    default:
      return unexpected(issue);
  }
}

function unexpected(issue: Issue): StrategyFault {
  if (issue.input === undefined) return { is: "missing" };
  const forms = issue.code === "invalid_union" && issue.errors.length > 0 ? issue.errors.flat() : [issue];
  const values = forms.flatMap((form) =>
    "values" in form ? form.values : "options" in form ? (form.options ?? []) : [],
  );
  const { input } = issue;
  if (values.includes("place-6")) {
    return typeof input === "string"
      ? { is: "unknownBet", text: input }
      : { is: "unexpected", types: ["string"], values: [] };
  }
  const expected = forms.map((form) => "expected" in form && (form.expected === "record" ? "object" : form.expected));
  return { is: "unexpected", types: VALUE_TYPES.filter((type) => expected.includes(type)), values: values.map(String) };
}
