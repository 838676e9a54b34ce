// Reads rolls that someone tracked at a table, however they wrote them down.
import { FACES, type Faces } from "../maths/dice.ts";
import { MOST } from "./limits.ts";
import type { Problem } from "./problem.ts";

export interface Rolls {
  /** A bare total stands as one pair of faces that makes it. */
  readonly throws: readonly Faces[];
  /** The first bare total, if there is one. */
  readonly faceless: { readonly line: number; readonly text: string } | null;
}

interface Line {
  readonly line: number;
  readonly words: readonly string[];
}

const JOINER = /(?<=\d) {0,3}[+\p{Pd}−ー] {0,3}(?=\d)/gu;
const SEPARATORS = /[\s,;|"'、。]+/;
const NUMERIC = /^\d+(-\d+)?$/;

function linesOf(text: string): Line[] {
  const lines = text.normalize("NFKC").split(/\r\n?|\n/);
  return lines.flatMap((written, index) => {
    const words = written.replace(JOINER, "-").split(SEPARATORS);
    // A spreadsheet may write 7 as 7.0, and a sentence ends in a full stop.
    const plain = words.map((word) => word.replace(/(?<=\d)\.0*$/, "")).filter(Boolean);
    return plain.length > 0 ? [{ line: index + 1, words: plain }] : [];
  });
}

/** What a spreadsheet leaves where a number should be. */
const NO_NUMBER = /^(-?(nan|inf|infinity)|n\/?a|null|#.+[!?]|#n\/a|[?-]+)$/i;

/** A title may hold a date or a table's number, but a line that is mostly numbers is rolls, even with a slip in it. */
function isHeading({ words }: Line): boolean {
  const numbers = words.filter((word) => NUMERIC.test(word)).length;
  const gaps = words.filter((word) => NO_NUMBER.test(word)).length;
  return numbers * 2 <= words.length && (numbers === 0 || numbers + gaps < words.length);
}

const isFace = (word: string): boolean => NUMERIC.test(word) && FACES.some((face) => face === Number(word));
const isPair = (words: readonly string[]): boolean => words.length === 2 && words.every(isFace);

export function readRolls(text: string): Rolls | Problem {
  if (text.length > MOST.rollsBytes) return { problem: "tooLarge", most: MOST.rollsBytes };
  const all = linesOf(text);
  const start = all.findIndex((line) => !isHeading(line));
  if (start < 0) return { problem: "noRolls" };
  const lines = all.slice(start);
  const odd = lines.filter(({ words }) => !isPair(words));
  const isPairs = odd.length === 0;

  const throws: Faces[] = [];
  let faceless: Rolls["faceless"] = null;
  for (const { line, words } of lines) {
    for (const word of isPairs ? [words.join("-")] : words) {
      const total = NUMERIC.test(word) ? Number(word) : Number.NaN;
      if (isPair(word.split("-"))) throws.push(word.split("-").map(Number));
      else if (total >= 2 && total <= 12) {
        throws.push([Math.floor(total / 2), Math.ceil(total / 2)]);
        faceless ??= { line, text: word };
      } else if (odd[0] && isPair(words) && odd.length * 2 < lines.length) {
        // This 1 is no total, but it would have been a face, so the fault is in the line that broke the pairs.
        return { problem: "notPair", line: odd[0].line, text: odd[0].words.join(" ").slice(0, 20) };
      } else return { problem: "notRoll", line, text: word.slice(0, 20) };
      if (throws.length > MOST.rolls) return { problem: "tooManyRolls", most: MOST.rolls };
    }
  }
  return { throws, faceless };
}
