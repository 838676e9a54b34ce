// Rolls that were written down freely, a few to a line.
import { isProblem, type Problem } from "../problem.ts";
import { partLine } from "./remarks.ts";
import {
  areRunTogether,
  excerpt,
  type Found,
  isFace,
  mistake,
  type ReadAs,
  type Roll,
  rollOf,
  type Skipped,
} from "./roll.ts";

interface Line {
  readonly line: number;
  readonly words: readonly string[];
}

const isPair = (words: readonly string[]): boolean => words.length === 2 && words.every(isFace);

/** Two faces and their total, as one word, whether or not it adds up. */
function withTotal(words: readonly string[]): string | undefined {
  const [, faces, total] = /^([1-6][ -][1-6]) (\d+)$/.exec(words.join(" ")) ?? [];
  return faces && `${faces.replace(" ", "-")}=${total}`;
}

const addsUp = (words: readonly string[]): boolean => !isProblem(rollOf(withTotal(words) ?? "", 0, false));

/** A count before each roll. A few lines of faces may begin 1, 2, 3 by chance. */
function areNumbered(lines: readonly Line[], text: readonly string[]): boolean {
  const from = lines[0]?.words[0] === "0" ? 0 : 1;
  if (!lines.every(({ words }, place) => words.length > 1 && words[0] === `${from + place}`)) return false;
  const isMarked = lines.every(({ line }) => /^\s*\d+[.)]\s/.test(text[line - 1] ?? ""));
  return isMarked || (lines.length > 2 && !lines.every(({ words }) => isPair(words)));
}

/** Whether each line is one throw. The greater part of the numbers decides, so that a slip shows as a slip. */
function isThrowToALine(lines: readonly Line[]): boolean {
  const canBeTotalled = lines.length > 1;
  const weights = lines.map(({ words }) => (isPair(words) || (canBeTotalled && addsUp(words)) ? 1 : -1) * words.length);
  return weights.reduce((sum, weight) => sum + weight, 0) >= 0;
}

function throwOn({ line, words }: Line): Roll | Problem {
  const word = isPair(words) ? words.join("-") : (withTotal(words) ?? words.join(" "));
  return /^\d+-\d+(=\d+)?$/.test(word) ? rollOf(word, line, false) : mistake("notPair", line, word);
}

/** Faces in a row, two to a throw. */
function paired({ line, words }: Line): Line {
  return {
    line,
    words: words
      .join(" ")
      .replace(/(?<!\S)([1-6]) ([1-6])(?!\S)/g, "$1-$2")
      .split(" "),
  };
}

function rollsOn(lines: readonly Line[], as: ReadAs | undefined): (Roll | Problem)[] {
  if (as !== "totals" && isThrowToALine(lines)) return lines.map(throwOn);
  const runTogether = as ? as === "faces" : areRunTogether(lines.flatMap(({ words }) => words));
  return (as === "faces" ? lines.map(paired) : lines).flatMap(({ line, words }) =>
    words.map((word) => rollOf(word, line, runTogether)),
  );
}

const SPACED_HEADINGS = /^(shooter|hand|no\.?) +(roll|total)\b/i;

/** Headings that were not understood, over as many columns: to read every number as a total would be a guess. */
function isUnknownTable(heading: string, lines: readonly Line[], rolls: readonly Roll[]): boolean {
  const { length } = heading.trim().split(SPACED_HEADINGS.test(heading) ? /\s+/ : /[,;\t]/);
  return (
    length > 1 && lines.length > 1 && rolls.length > lines.length && lines.every(({ words }) => words.length === length)
  );
}

export function readLines(text: readonly string[], as: ReadAs | undefined): Found | Problem {
  let lines: Line[] = [];
  const skipped: Skipped[] = [];
  for (const [index, written] of text.entries()) {
    if (!written.trim()) continue;
    const line = index + 1;
    const parted = partLine(written, line, lines.length > 0, as);
    if (isProblem(parted)) return parted;
    if (parted.words.length > 0) lines.push({ line, words: parted.words });
    if (parted.remarks.length > 0) skipped.push({ line, text: excerpt(parted.remarks.join(" ")) });
  }
  const [first] = lines;
  if (!first) return { rolls: [], skipped, columns: [] };
  if (areNumbered(lines, text)) {
    skipped.push({
      line: first.line,
      text: `${lines
        .slice(0, 3)
        .map(({ words }) => words[0])
        .join(", ")}…`,
    });
    lines = lines.map(({ line, words }) => ({ line, words: words.slice(1) }));
  }

  const rolls: Roll[] = [];
  for (const roll of rollsOn(lines, as)) {
    if (isProblem(roll)) return roll;
    rolls.push(roll);
  }
  const heading = text[first.line - 2] ?? "";
  if (!as && isUnknownTable(heading, lines, rolls)) return mistake("noColumns", first.line - 1, heading);
  return { rolls, skipped, columns: [] };
}
