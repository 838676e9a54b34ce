// One roll, as a word or a cell.
import { FACES, type Faces, totalOf } from "../../../maths/dice.ts";
import type { Problem, ProblemName } from "../problem.ts";

/** What plain numbers can be taken for. */
export const READINGS = ["faces", "totals"] as const;

export type ReadAs = (typeof READINGS)[number];

export interface Roll {
  readonly line: number;
  readonly total: number;
  /** Null where only the total was written. */
  readonly faces: Faces | null;
}

/** What a reader made of a text. */
export interface Found {
  /** A slip stands in the place of its roll. */
  readonly rolls: readonly (Roll | Problem)[];
  /** The titles, labels and remarks that were passed over. */
  readonly skipped: { readonly line: number; readonly text: string }[];
  /** The headings of the columns that were read, if the text was a table. */
  readonly columns?: readonly string[];
}

/** Faces are written with a plus, since a spreadsheet turns 3-4 into a date. */
export const rollText = ({ total, faces }: Roll): string => faces?.join("+") ?? `${total}`;

export const excerpt = (text: string): string => text.trim().replace(/^(.{30}).+/su, "$1…");

export const mistake = (problem: ProblemName, line: number, text: string): Problem => ({
  problem,
  line,
  text: excerpt(text),
});

export const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";

/** What a spreadsheet makes of 3-4. */
export const DATE_OF_FACES = new RegExp(
  String.raw`^(0?[1-6]-${MONTH}|${MONTH}-0?[1-6]|0?[1-6]月0?[1-6]日|0?[1-6][/.]0?[1-6][/.]20\d\d|20\d\d[-/]0?[1-6][-/]0?[1-6])$`,
  "i",
);

export const isFace = (word: string): boolean => /^\d+$/.test(word) && FACES.some((face) => face === Number(word));

/** Two faces run together, such as 34. */
const isRunTogether = (word: string): boolean => /^[1-6]{2}$/.test(word);

/** 11 and 12 may be totals or faces, so the other numbers decide. */
export function areRunTogether(words: readonly string[]): boolean {
  const telling = words.filter((word) => /^\d+$/.test(word) && word !== "11" && word !== "12");
  return telling.filter(isRunTogether).length * 2 > telling.length;
}

/** Writes each pair of faces as `3-4`, or with its total as `3-4=7`, and each number as its digits. */
export function tidied(text: string, as?: ReadAs): string {
  const joined = text
    // A spreadsheet may write 7 as 7.0, and a sentence ends in a full stop.
    .replace(/(?<=\d)\.0*(?![\d.])/g, "")
    .replace(/(?<=\d)(?: {0,3}[+&\p{Pd}−ー] {0,3}|[x×/:])(?=\d)/gu, "-")
    .replace(/(?<=\d) {0,3}= {0,3}(?=\d)/g, "=");
  const totalled = joined
    .replace(/(?<![\d-])(\d\d?) ?\((\d)[-, ]{1,2}(\d)\)/g, "$2-$3=$1")
    .replace(/(?<=\d-\d) ?\((\d\d?)\)/g, "=$1");
  return as === "totals" ? totalled : totalled.replace(/[([] {0,3}(\d+)[, ]{1,4}(\d+) {0,3}[)\]]/g, " $1-$2 ");
}

const FACES_WORD = /^(\d+)-(\d+)(?:=(\d+))?$/;

/** A total with a player's mark: hard, easy, out, point, winner and the like. */
const TOTAL_WORD = /^(\d+)(h|hard|e|ez|easy|x|out|so|pso|p|pt|w|win|yo|[*!]+)?$/i;

/** Reads a tidied word. */
export function rollOf(word: string, line: number, runTogether: boolean): Roll | Problem {
  const [, first = "", second = "", sum] =
    FACES_WORD.exec(runTogether && isRunTogether(word) ? [...word].join("-") : word) ?? [];
  if (isFace(first) && isFace(second)) {
    const faces = [Number(first), Number(second)];
    const total = totalOf(faces);
    return Number(sum ?? total) === total ? { line, total, faces } : mistake("wrongTotal", line, word);
  }
  if (runTogether) return mistake("notPair", line, word);
  const [, digits, mark = ""] = TOTAL_WORD.exec(word) ?? [];
  const [total, isHard] = [Number(digits), /^h/i.test(mark)];
  if (total >= 2 && total <= 12 && !(isHard && total % 2))
    return { line, total, faces: isHard ? [total / 2, total / 2] : null };
  return mistake(DATE_OF_FACES.test(word) ? "isDate" : "notRoll", line, word);
}
