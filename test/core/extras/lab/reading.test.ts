import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { simulate } from "../../../../core/extras/lab/index.ts";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { readSetup } from "../../../../core/extras/lab/setup.ts";
import { fileOf, readStrategy } from "../../../../core/extras/lab/steps/read.ts";
import { labFindings as words } from "../../../../core/extras/lab/words/en/findings.ts";
import { jsonSchema, PUBLISHED } from "./schema.ts";

describe("a strategy's file", () => {
  test("may be any preset, with a byte-order mark", () => {
    expect(PRESETS.length).toBeGreaterThanOrEqual(14);
    for (const preset of PRESETS) expect(readStrategy(`\ufeff${JSON.stringify(fileOf(preset))}`)).toEqual(preset);
  });

  const bet = { do: "bet", on: ["pass"], amount: 1 };
  test.for([
    [[{ ...bet, on: ["pass", "place-7"] }], 'rules[0].on[1]: there is no bet "place-7"'],
    [[bet, { ...bet, amount: { odds: 2 } }], "rules[1]: pass is not an odds bet"],
    [[{ ...bet, amount: "1" }], "rules[0].amount: give a number without quotes"],
    [[{ ...bet, amount: -1 }], "rules[0].amount: give a number above 0"],
    [[{ ...bet, amount: { ladder: [1, 0], win: 1, lose: 1 } }], "rules[0].amount.ladder[1]: give a number above 0"],
    [[{ ...bet, wen: [] }], '"wen" has no meaning here'],
    [[{ ...bet, when: [{ test: "point", in: [13] }] }], "rules[0].when[0].in[0]: give at most 12"],
    [[{ do: "eval" }], 'rules[0].do: give "bet", "take-down"'],
    [new Array(101).fill(bet), "100"],
  ])("is refused with the place of its fault (%#)", ([rules, cause]) => {
    expect(words.problem(readStrategy(JSON.stringify({ name: "x", rules })))).toContain(cause);
  });

  test("is refused if it is not JSON, or is nested without end", () => {
    expect(words.problem(readStrategy('{\n"name": "a",\n}'))).toContain("line 3");
    expect(readStrategy("pass")).toMatchObject({ problem: "notJson" });
    const deep = `${'{"test":"any","of":['.repeat(2000)}${"]}".repeat(2000)}`;
    expect(readStrategy(`{"name":"x","rules":[{"do":"stop","when":[${deep}]}]}`).path).toMatch(/^rules\[0\]\.when/);
  });

  test("has a published schema, which is that of the format", () => {
    expect(JSON.parse(readFileSync(PUBLISHED, "utf8"))).toEqual(jsonSchema());
  });
});

test("a setup is read as people type it, and a bad value is named", () => {
  expect(readSetup({ chips: "１，０００", odds: " 10X", field: "Triple-12" })).toMatchObject({
    chips: 1000,
    rules: { odds: 10, field: "triple-12", min: 15 },
  });
  expect(readSetup({ min: "25", max: "20" })).toMatchObject({ problem: "number", field: "max", least: 25 });
  expect(["1.5", "1,5", "１．５"].map((hours) => readSetup({ hours }).throws)).toEqual([150, 150, 150]);
  expect(readSetup({ hours: "soon" })).toMatchObject({ problem: "hours" });
  expect(readSetup({ bar: "3" })).toEqual({ problem: "choice", field: "bar", values: [12, 2] });
});

test.for([
  [["pass-ods"], {}, 'no preset "pass-ods"'],
  [["pass"], { chips: 1.5 }, "chips takes a whole number"],
  [["pass"], { odds: 7 }, "odds takes one of"],
  [[{ name: "x", rules: [{ do: "bet", on: ["place-7"], amount: 1 }] }], {}, 'no bet "place-7"'],
])("the library refuses %j with %j, and says why", async ([strategies, options, cause]) => {
  await expect(simulate(strategies, options)).rejects.toThrow(cause);
});
