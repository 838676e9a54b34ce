// Random strategies, made from the format's own schema, so a new construct is tried as soon as it can be written.
import * as fc from "fast-check";
import { toJSONSchema } from "zod/mini";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { checkStrategy } from "../../../../core/extras/lab/steps/read.ts";
import { strategySchema } from "../../../../core/extras/lab/strategy/format.ts";
import { CASINO_CHOICES } from "../../../../core/games/casino-craps/state.ts";
import { bet, stakesOf, strategyOf } from "./support.ts";

const { constantFrom: among, oneof, record } = fc;
export const some = (item, maxLength, minLength = 1) => fc.array(item, { minLength, maxLength, size: "max" });

const SCHEMA = toJSONSchema(strategySchema);

/** Small, or no condition would ever hold and no rack pay. */
const NUMBERS = [-2, -1, 0, 0.2, 0.5, 1, 1, 1, 1.5, 2, 2, 3, 4, 6, 7, 8, 12];
const LINES = ["pass", "dont-pass", "come", "dont-come"];
const ODDS = LINES.map((line) => `${line}-odds`);

/** Most bets come from a few, or rules would seldom meet on one. */
const FEW = [...LINES, ..."come-6 dont-come-4 place-6 place-8 buy-4 lay-9 field".split(" ")];

function numberOf({ type, minimum = -Infinity, exclusiveMinimum = -Infinity, maximum }) {
  const inRange = NUMBERS.filter((number) => number >= minimum && number > exclusiveMinimum && number <= maximum);
  return among(...inRange.filter((number) => type === "number" || Number.isInteger(number)));
}

function objectOf({ properties, required = [] }) {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const field = arbitraryOf(schema);
    return [name, required.includes(name) ? field : oneof(field, among(undefined), among(undefined))];
  });
  return record(Object.fromEntries(fields)).map((object) => JSON.parse(JSON.stringify(object)));
}

/** A form with more fields, or that stands for more names, is drawn more often. */
const weightOf = ({ properties, $ref }) =>
  $ref ? 8 : Object.values(properties ?? [{}]).reduce((sum, field) => sum + Math.min(4, field.enum?.length ?? 1), 0);

function arbitraryOf(schema) {
  const forms = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return arbitraryOf(SCHEMA.$defs[schema.$ref.split("/").at(-1)]);
  if (forms) return oneof(...forms.map((form) => ({ weight: weightOf(form), arbitrary: arbitraryOf(form) })));
  if ("const" in schema) return among(schema.const);
  if (schema.enum?.includes("place-6")) return oneof(among(...FEW), among(...schema.enum));
  if (schema.enum) return among(...schema.enum);
  if (schema.type === "object") return objectOf(schema);
  if (schema.type === "array") return some(arbitraryOf(schema.items), schema.minItems + 2, schema.minItems);
  if (schema.type === "boolean") return fc.boolean();
  return schema.type === "string" ? among("a", "b") : numberOf(schema);
}

/** The schema cannot say that a multiple is for odds alone. */
const rule = fc
  .tuple(arbitraryOf(SCHEMA.properties.rules.items), some(among(...ODDS), 3))
  .map(([each, odds]) => (each.amount?.odds ? { ...each, on: odds } : each))
  .filter((each) => !isProblem(checkStrategy({ name: "test", rules: [each] })))
  .filter((each) => each.do !== "stop" || each.when?.length > 1);

/** Rules on their own seldom get a bet down with odds behind it, so some of these come first. */
const OPENINGS = [
  ...LINES.map((line) => [bet(line), bet(`${line}-odds`, { odds: "full" })]),
  ...["place-6 place-8", "buy-4 lay-9 lose-5", "field fire all"].map((on) => [bet(on)]),
];

export const strategies = (mostRules, openings = fc.subarray(OPENINGS, { maxLength: 4 })) =>
  fc.noBias(fc.tuple(openings, some(rule, mostRules))).map((rules) => strategyOf(rules.flat(2)));

const houseRules = Object.entries(CASINO_CHOICES).map(([name, values]) => [name, among(...values)]);

export const stakes = record({
  ...Object.fromEntries(houseRules),
  chips: among(40, 300, 5000),
  min: among(1, 5, 13),
  max: among(20, 1e6),
}).map(stakesOf);
