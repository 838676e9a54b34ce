import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { replaysCsv } from "../../../../core/extras/lab/figures/csv.ts";
import { replay } from "../../../../core/extras/lab/replay.ts";
import { readRolls } from "../../../../core/extras/lab/rolls/read.ts";
import { rollText } from "../../../../core/extras/lab/rolls/roll.ts";
import { labFindings as words } from "../../../../core/extras/lab/words/en/findings.ts";
import { accountOf } from "../../../../core/extras/lab/words/narration/findings.ts";
import { stakesOf, strategyOf } from "./support.ts";

const samples = readFileSync(new URL("../../../cases/roll-files.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

/** The rolls in one form, or the sentence that refuses them. */
function read(text, as) {
  const reading = readRolls(text, as);
  return reading.rolls?.map(rollText).join(" ") ?? words.problem(reading);
}

test.for(samples.map((line) => JSON.parse(line)))("$name", ({ text, totals, refusedAt }) => {
  const { rolls, line } = readRolls(text);
  expect({ totals: rolls?.map(({ total }) => total), refusedAt: line }).toEqual({ totals, refusedAt });
});

test.for([
  "3-4 6-6 1-2",
  "3+4, 6+6, 1+2.",
  "3 - 4;6 – 6\t1−2",
  "3/4 6x6 1:2",
  "7(3-4) 12 (6,6) 3(1+2)",
  "3-4 (7), 6-6 (12), 1-2 (3)",
  "3-4-7\n6-6-12\n1-2-3",
  "7 or 11 wins. 2, 3 or 12 loses.\nJo 2 rolled 3 + 4 = 7. Jo 2 wins!\nYou rolled 6 + 6 = 12.\nYou rolled 1 + 2 = 3.",
  "3 4\n6 6\n1 2\n",
  "3,4,7\n6,6,12\n1,2,3",
  "3+4 = 7\n6+6=12\n1+2=3",
  "[[3, 4], [6, 6], [1, 2]]",
  "1. 3 4\n2. 6 6\n3. 1 2",
  "20:15 34\n20:16 66\n20:18 12",
  '\ufeff"Table 3, 12 March"\r\n\r\n"die 1";"die 2"\r\n"3";"4"\r\n;\r\n6;6\r\n1.0;2.0\r\n',
  'Roll\tD1\tD2\tNote\n1\t3\t4\t"two\nlines"\nNew shooter\n2\t6\t6\n3\t1\t2\nTotal\t10\t12',
  "roll,result\n1,34\n2,66\n3,12",
  "2026-03-12\r3,4\r6,6\r1,2",
  "12 March\nShooter 1\n3 4\nShooter 2\n6 6 boxcars\n1 2",
  "出目\n３－４、６ー６、１＋２",
])("%j are faces", (text) => expect(read(text)).toBe("3+4 6+6 1+2"));

test.for([
  ["7 12 3", "7 12 3"],
  ["6-8-5-7", "6 8 5 7"],
  ["6-8H-5-7out\n4-6", "6 4+4 5 7 4 6"],
  ["yo\n11 yo 4 yo", "11 11 4 11"],
  ["5 6 yo\n2 2", "5+6 2+2"],
  ["6 8 7 won 1,200\n4 7 - a cold 5 minutes", "6 8 7 4 7"],
  ["2 3\n3 1\n4 4\n5 5\n6 1", "2+3 3+1 4+4 5+5 6+1"],
  ["total\n07\n3-4\n11", "7 3+4 11"],
  ["6 5\n8 4 9 7", "6 5 8 4 9 7"],
  ["hard 8 5 7 out 10H", "8 5 7 5+5"],
  ["Roll #1: 7\n#2 8", "7 8"],
  ["10 rolls at the club\n7 8", "7 8"],
  ["1,7\n2,6\n3,8", "7 6 8"],
  ["Dice, Friday\n7,8,6\n5", "7 8 6 5"],
  ["Shooter,Roll,Outcome\n2,7,win\n2,6,point", "7 6"],
  ["die1,die2,total\n,,9\n3,4,", "9 3+4"],
])("%j are %s", ([text, rolls]) => expect(read(text)).toBe(rolls));

test.for([
  ["Rolls\n\n7 8\n9 13 4", 'line 4, "13"'],
  ["7(3-4) 8(2-2)", "line 1, the faces do not make the total"],
  ["3-4 2-2 5-2-6 6-6", 'line 1, "5-2-6"'],
  ["4: 9\n5: 11\n6: 12\n7: 10\n8: 12\n9: 9", "Line 1 begins a tally"],
  ["Friday\nTotal,Count\n6,3\n7,5", "Line 2 begins a tally"],
  ["7 1 8", 'line 1, "1"'],
  ["3-4 3-7", 'line 1, "3-7"'],
  ["7 8 o 9", 'line 1, "o"'],
  ["x 7\n8", 'line 1, "x"'],
  ["7H", 'line 1, "7H"'],
  ["7\nsix\n8", 'line 2, "six"'],
  ["7\n-7", 'line 2, "-7"'],
  ["3 4\n6 7", 'line 2 has "6 7"'],
  ["34\n22\n7\n53", 'line 3 has "7"'],
  ["3,4\n,6\n1,2\n5,5", 'line 2 has "6"'],
  ["a,b\n#DIV/0!,4\n3,4", "line 2"],
  ["3,4,7\n2,2,5\n1,1,2", "line 2, the faces do not make the total"],
  ["7\n4-Mar", 'line 2, "4-Mar" is a date'],
  ["hand,dice\n1,3/4/2026", 'line 2, "3/4/2026" is a date'],
  ['d1,d2,note\n3,4,"a\nb"\n3,,', 'line 4 has "3"'],
  ['d1,d2,note\n3,4,"hot\n2,2,\n', "line 2, a quotation mark"],
  ["Shooter,Pips\n2,7\n2,8", "Line 1 does not say which column"],
  ["shooter roll\n2 7\n2 8", "Line 1 does not say which column"],
  ["Rolls\n", "no rolls"],
])("%j are refused", ([text, cause]) => expect(read(text)).toContain(cause));

test.for([
  ["3 4\n2 5", "faces", "3+4 2+5", "3 4 2 5"],
  ["3 4 2 5", "totals", "3+4 2+5", "3 4 2 5"],
  ["11\n12", "totals", "1+1 1+2", "11 12"],
])("%j are taken for %s, and a choice settles it", ([text, as, faces, totals]) => {
  expect(readRolls(text)).toMatchObject({ as, or: as === "faces" ? "totals" : "faces" });
  expect([read(text, "faces"), read(text, "totals")]).toEqual([faces, totals]);
});

test("what was read and what was skipped are both told", () => {
  expect(accountOf(words, readRolls("Friday\nShooter 1: 6 8\n7 out # cold"))).toEqual([
    "3 throws, read as totals: 6 8 7",
    "Skipped on line 1: Friday",
    "Skipped on line 2: Shooter 1:",
    "Skipped on line 3: # cold out",
  ]);
  expect(accountOf(words, readRolls("No.,Total\n1,7"))).toEqual(['1 throw, read as totals from "Total": 7']);
});

test("one slip among lines of faces is refused at its line, wherever it is", () => {
  const face = fc.integer({ min: 1, max: 6 });
  const lines = fc.array(fc.tuple(face, face), { minLength: 8, maxLength: 12 });
  const slips = fc.constantFrom("6", "3 7", "0 2", "3 4 5 6", "x 4", "4 ?", "3=4");
  const property = fc.property(lines, fc.nat(7), slips, (throws, place, slip) => {
    const text = throws
      .map((faces) => faces.join(" "))
      .with(place, slip)
      .join("\n");
    expect(readRolls(text).line).toBe(place + 1);
  });
  fc.assert(property, { seed: 1 });
});

test("the CSV of a replay has no made-up faces, and reads back as the same rolls", () => {
  const reading = readRolls("3-4 6 6H");
  const csv = replaysCsv(reading.rolls, [replay(strategyOf("pass"), stakesOf(), reading)]);
  expect(csv).toBe("\ufeffthrow,total,pass,dice\n1,7,1010,3+4\n2,6,1010,\n3,6,1020,3+3\n");
  expect(read(csv)).toBe("3+4 6 3+3");
});

test("rolls beyond the limits are refused", () => {
  expect(read("7 ".repeat(100_001))).toContain("more than 100,000 throws");
  expect(read(" ".repeat(2_000_001))).toContain("2,000 kB");
});

test("totals are refused for a strategy that needs faces", () => {
  expect(words.problem(replay(strategyOf("long-shots"), stakesOf(), readRolls("3-3\n6")))).toContain("line 2");
  expect(replay(strategyOf("pass"), stakesOf(), readRolls("3-3\n6")).worth).toEqual([1000, 1010]);
});
