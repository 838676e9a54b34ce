// A strategy's file, read and written. Whichever form the file has, the strategy comes back with rules.

import { core } from "zod/mini";
import { MOST } from "../limits.ts";
import { type Problem, VALUE_TYPES } from "../problem.ts";
import { hasPresses, isFixed, isLadder, isOdds } from "../strategy/amounts.ts";
import { betsNamed, EVERY_BET } from "../strategy/bets.ts";
import type { Rule, Strategy } from "../strategy/format.ts";
import { type BuiltStrategy, FILE_FORMS, isBuilt, type OneGroup, type StrategyFile, type System } from "./format.ts";
import { betsIn, isLayout, mayRise } from "./group.ts";
import { rulesFrom } from "./rules.ts";

export function readJson(text: string): { readonly json: unknown } | Problem {
  if (text.length > MOST.strategyBytes) return { problem: "tooLarge", most: MOST.strategyBytes };
  try {
    return { json: JSON.parse(text.trim()) };
  } catch (error) {
    return { problem: "notJson", text: (error as SyntaxError).message };
  }
}

export function readStrategy(text: string): Strategy | Problem {
  const read = readJson(text);
  return "json" in read ? checkStrategy(read.json) : read;
}

export function checkStrategy(json: unknown): Strategy | Problem {
  const has = (field: string): boolean => typeof json === "object" && json !== null && field in json;
  const [form, another] = Object.entries(FILE_FORMS).filter(([field]) => has(field));
  if (!form || another) return faultAt([], { problem: "rulesOrSteps" });
  const { data, error } = form[1].safeParse(json, { reportInput: true });
  if (!data) return firstFault(error.issues);
  const strategy = strategyFrom(data);
  const faults = isBuilt(strategy) ? systemFaults(strategy.system, has("groups")) : strategy.rules.flatMap(ruleFaults);
  return faults[0] ?? strategy;
}

function systemFaults({ groups }: System, isListed: boolean): Problem[] {
  const bets = groups.map(betsIn);
  const faults = groups.flatMap((group, index) => {
    const at = isListed ? ["groups", index] : [];
    const shared = bets[index]?.find((id) => bets.slice(0, index).flat().includes(id));
    return [
      !isLayout(group.steps[0]) && faultAt([...at, "steps", 0], { problem: "firstStep" }),
      bets[index]?.length === 0 && faultAt([...at, "steps"], { problem: "noBets" }),
      shared !== undefined && faultAt([...at, "steps"], { problem: "sharedBet", text: shared }),
      group.loop === "rise" && !mayRise(group) && faultAt([...at, "loop"], { problem: "cannotRise" }),
      bets.flat().length > MOST.bets && faultAt([...at, "steps"], { problem: "tooManyBets", most: MOST.bets }),
    ];
  });
  return faults.filter((fault) => fault !== false);
}

function ruleFaults(rule: Rule, index: number): Problem[] {
  if (rule.do !== "bet") return [];
  const { amount, on } = rule;
  const flat = isOdds(amount) && betsNamed(EVERY_BET, on).find(([, bet]) => !bet.behind);
  if (flat) return [faultAt(["rules", index], { problem: "notOdds", text: flat[0] })];
  if (!isLadder(amount)) return [];
  const { ladder, top } = amount;
  const isPlain = ladder.every((rung, place) => (typeof rung === "string" ? place > 0 : isFixed(rung)));
  if (top === "rise" && (!isPlain || hasPresses(amount) || ladder.length < 2)) {
    return [faultAt(["rules", index, "amount", "top"], { problem: "cannotRise" })];
  }
  return hasPresses(amount) && !isPlain ? [faultAt(["rules", index, "amount"], { problem: "notFixed" })] : [];
}

export function systemFrom(written: System | OneGroup): System {
  if ("groups" in written) return written;
  const { min, leave, comeOut, ...group } = written;
  const when = group.when ?? (comeOut === undefined ? undefined : comeOut ? "always" : "point-on");
  return { ...(min && { min }), groups: [{ ...group, ...(when && { when }) }], ...(leave && { leave }) };
}

export function strategyFrom(file: StrategyFile): Strategy | BuiltStrategy {
  if ("rules" in file) return file;
  const { $schema: _, name, about, ...written } = file;
  const system = systemFrom(written);
  return { name, ...(about && { about }), system, rules: rulesFrom(system).map(([rule]) => rule) };
}

export function fileOf(strategy: Strategy): StrategyFile {
  if (!isBuilt(strategy)) return strategy;
  const { rules: _, system, ...heading } = strategy;
  const { groups, ...shared } = system;
  return { ...heading, ...shared, ...(groups[0] && groups.length === 1 ? groups[0] : { groups }) };
}

type Issue = core.$ZodIssue;
type Keys = readonly PropertyKey[];

/** A problem quotes this much of a file, which is enough to find the place by. */
const LONGEST_QUOTE = 40;

const faultAt = (keys: Keys, problem: Problem): Problem => ({
  ...problem,
  path: core.toDotPath(keys),
  ...(problem.text && { text: problem.text.slice(0, LONGEST_QUOTE) }),
});

/** Turns the schema's complaints into one problem. A misspelt field comes first, since it leaves the right one missing. */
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
