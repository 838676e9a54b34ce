import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dicehall, scratch } from "./support/command.ts";

const simulate = (words, ...more) => dicehall(["simulate", ...words.split(" "), ...more]).finish();

async function printed(...args) {
  const { code, stdout, stderr } = await simulate(...args);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout;
}

function fileOf(text) {
  const file = join(scratch(), "file");
  writeFileSync(file, text);
  return file;
}

test("simulate answers in a table and a sentence", async () => {
  const said = await printed("pass Pass-Odds --chips 300 --min 15");
  expect(said).toMatch(/^Strategy +Plays its time +Leaves ahead +Leaves behind +Runs short$/m);
  expect(said).toMatch(/^pass-odds +3[5-7]\.\d% +0\.0% +0\.0% +6[3-5]\.\d% ±/m);
  expect(said).toMatch(/^pass-odds +60–90 .* 6\.28$/m);
  expect(said).toMatch(/the chance of running short ranges from [\d.]+% \(pass\) to/);
});

test("the same seed gives the same figures on one thread and on three", async () => {
  const on = (threads) => printed(`molly iron-cross --sessions 9000 --seed 7 --json --threads ${threads}`);
  const [one, three] = await Promise.all([on(1), on(3)]);
  expect(three).toBe(one);
  expect(Object.keys(JSON.parse(one).strategies[1])).toEqual(
    expect.arrayContaining(["name", "mean", "sd", "broke", "ahead", "cost"]),
  );
});

test("a strategy's file plays a file of rolls under the house rules, and its name stays text", async () => {
  const strategy = fileOf(JSON.stringify({ name: "=1+1\u001b[2J", rules: [{ do: "bet", on: ["field"], amount: 1 }] }));
  const args = ["--chips 100 --min 10 --field triple-12", strategy, "--rolls", fileOf("\ufeff12;7\r\n4\r\n")];
  const [json, csv, table] = await Promise.all([
    printed(...args, "--json"),
    printed(...args, "--csv"),
    printed(...args),
  ]);
  expect(JSON.parse(json).strategies[0].worth).toEqual([130, 120, 130]);
  expect(csv).toBe("\ufeffthrow,total,'=1+1 [2J\n1,12,130\n2,7,120\n3,4,130\n");
  expect(table).not.toContain("\u001b");
});

test.for([
  ["pass --ask needs", /^pass +15 .* 210 +6\.28$/m],
  ["pass --ask hourly --pace empty", /^pass .* 15\.08$/m],
  ["pass --goal 315 --throws 1", /turning 300 into 315 is 2[1-3]% with pass/],
  ["pass --shooters 2", "2 shooters throw 17.1 times"],
  ["pass --ask odds --odds 2 --min 10", /^An hour costs 4.2 at every multiple.*^pass 0x .*^pass 1x .*^pass 2x /ms],
  ["--game chinchirorin", /^Banker's hand .*Player then wins.*^4-5-6 /ms],
  ["dont-pass --crapless", /^dont-pass( +-)+\n\ndont-pass: This table never takes/m],
])("simulate %s answers its question", async ([words, answer]) => {
  expect(await printed(words)).toMatch(answer);
});

test("rolls that can be read two ways say so, and --as settles it", async () => {
  const file = fileOf("Friday\n3 4\n2 5\n");
  const [guessed, chosen] = await Promise.all([
    printed("pass --rolls", file),
    printed("pass --as totals --json --rolls", file),
  ]);
  expect(guessed).toMatch(/^2 throws, read as faces: 3\+4 2\+5\nSkipped on line 1: Friday\n.*--as totals/);
  expect(JSON.parse(chosen).rolls.totals).toEqual([3, 4, 2, 5]);
});

test("plain craps is played beside its exact chance", async () => {
  const { rate, fraction } = JSON.parse(await printed("--game craps --sessions 100000 --json"));
  expect(fraction).toBe("244/495");
  expect(rate).toBeCloseTo(244 / 495, 2);
});

test.for([
  ["passs", 2, "neither a preset nor a file"],
  ["pass --throws 2000000", 2, "--throws takes a whole number from 1 to 1,000,000"],
  ["pass --throws 9 --shooters 2", 2, "A session has one length"],
  ["pass --json=yes", 2, "--json takes no value"],
  ["missing.json", 1, "Cannot read missing.json: there is no such file"],
])("simulate %s exits %i with one line", async ([words, exit, cause]) => {
  const { code, stdout, stderr } = await simulate(words);
  expect({ code, stdout }).toEqual({ code: exit, stdout: "" });
  expect(stderr).toMatch(/^dicehall: .*\n$/);
  expect(stderr).toContain(cause);
});
