// Rolls that were written down freely, a few to a line. How the greater part of a text is written settles how all of it
// is read, so that a slip shows as a slip.
import { isProblem } from "../problem.ts";
import { partLine } from "./remarks.ts";
import { areRunTogether, type Found, isFace, mistake, type ReadAs, rollOf } from "./roll.ts";

interface Line {
  readonly line: number;
  readonly words: readonly string[];
}

const isPair = (words: readonly string[]): boolean => words.length === 2 && words.every(isFace);

/** Whether at least half of all the words are in lists that pass the test. */
const mostly = (lists: readonly (readonly string[])[], test: (words: readonly string[]) => boolean): boolean =>
  lists.reduce((lead, words) => lead + (test(words) ? words.length : -words.length), 0) >= 0;

/** A line of two faces, with or without their total, as one word. */
const asThrow = (words: readonly string[]): string =>
  words
    .join(" ")
    .replace(/^([1-6])[ -]([1-6])(?: (\d+))?$/, (_, a, b, total) => `${a}-${b}${total ? `=${total}` : ""}`);

/** `6-8-5-7` is a hand of totals. In a text of such hands `4-6` is two totals too, and not two faces. */
function withHandsSplit(lines: readonly Line[], as: ReadAs | undefined): readonly Line[] {
  const partsOf = (word: string): string[] => word.split(/(?<=\d[a-z]{0,4})-(?=\d)/i);
  const dashed = lines.flatMap(({ words }) => words.map(partsOf)).filter((parts) => parts.length > 1);
  const areHands =
    as !== "faces" && dashed.some((parts) => parts.length > 2) && mostly(dashed, (parts) => !isPair(parts));
  return areHands ? lines.map(({ line, words }) => ({ line, words: words.flatMap(partsOf) })) : lines;
}

/** Whether each line begins with its own number. A few lines of faces may begin 1, 2, 3 by chance. */
function areNumbered(lines: readonly Line[], text: readonly string[]): boolean {
  const from = lines[0]?.words[0] === "0" ? 0 : 1;
  if (!lines.every(({ words }, place) => words.length > 1 && words[0] === `${from + place}`)) return false;
  const isMarked = lines.every(({ line }) => /^\s*\d+[.)]\s/.test(text[line - 1] ?? ""));
  return isMarked || (lines.length > 2 && !lines.every(({ words }) => isPair(words)));
}

const TWO_FACES = /(?<!\S)([1-6]) ([1-6])(?!\S)/g;

function rollsOn(lines: readonly Line[], as: ReadAs | undefined): Found["rolls"] {
  const all = lines.map(({ words }) => words);
  const addsUp = (words: readonly string[]): boolean =>
    lines.length > 1 && words.length > 1 && !isProblem(rollOf(asThrow(words), 0, false));
  if (as !== "totals" && mostly(all, (words) => isPair(words) || addsUp(words))) {
    return lines.map(({ line, words }) => {
      const word = asThrow(words);
      return /^\d+-\d+(=\d+)?$/.test(word) ? rollOf(word, line, false) : mistake("notPair", line, word);
    });
  }
  const runTogether = as ? as === "faces" : areRunTogether(all.flat());
  const paired = (words: readonly string[]): string[] => words.join(" ").replace(TWO_FACES, "$1-$2").split(" ");
  return lines.flatMap(({ line, words }) =>
    (as === "faces" ? paired(words) : words).map((word) => rollOf(word, line, runTogether)),
  );
}

const SPACED_HEADINGS = /^(shooter|hand|no\.?) +(roll|total)\b/i;

/** Headings that were not understood, over as many columns: to read every number as a total would be a guess. */
function isUnknownTable(heading: string, lines: readonly Line[], rolls: number): boolean {
  const { length } = heading.trim().split(SPACED_HEADINGS.test(heading) ? /\s+/ : /[,;\t]/);
  return length > 1 && lines.length > 1 && rolls > lines.length && lines.every(({ words }) => words.length === length);
}

export function readLines(text: readonly string[], as: ReadAs | undefined): Found {
  const written: Line[] = [];
  const skipped: Found["skipped"] = [];
  for (const [index, each] of text.entries()) {
    const line = index + 1;
    const parted = partLine(each, line, written.length > 0, as);
    if (isProblem(parted)) return { rolls: [parted], skipped };
    if (parted.words.length > 0) written.push({ line, words: parted.words });
    if (parted.remarks.length > 0) skipped.push({ line, text: parted.remarks.join(" ") });
  }
  const first = written[0]?.line;
  if (!first) return { rolls: [], skipped };
  const isNumbered = areNumbered(written, text);
  const numbers = written.slice(0, 3).map(({ words }) => words[0]);
  if (isNumbered) skipped.push({ line: first, text: `${numbers.join(", ")}…` });
  const lines = withHandsSplit(
    isNumbered ? written.map(({ line, words }) => ({ line, words: words.slice(1) })) : written,
    as,
  );

  const [rolls, heading] = [rollsOn(lines, as), text[first - 2] ?? ""];
  if (as || !isUnknownTable(heading, lines, rolls.length)) return { rolls, skipped };
  return { rolls: [...rolls, mistake("noColumns", first - 1, heading)], skipped };
}
