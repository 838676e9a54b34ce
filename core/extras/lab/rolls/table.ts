// Rolls in a table, whose faces or total are found by their headings.
/// <reference path="../papaparse.d.ts" />
import Papa from "papaparse/papaparse.min.js";
import { isProblem, type Problem } from "../problem.ts";
import { isGap } from "./remarks.ts";
import {
  areRunTogether,
  DATE_OF_FACES,
  excerpt,
  type Found,
  isFace,
  mistake,
  type ReadAs,
  type Roll,
  rollOf,
  tidied,
} from "./roll.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_LINES = 20;

const DIE = "(?:die|dice|d|face|roll|サイコロ|ダイス|出目|目)";
const FIRST = new RegExp(`^(${DIE}(1|a|one)|(first|1st|left)${DIE}?)$`);
const SECOND = new RegExp(`^(${DIE}(2|b|two)|(second|2nd|right)${DIE}?)$`);
const TOTAL = /^((dice|roll)?(total|sum)|合計)$/;
const BOTH = /^(dice|faces|出目)$/;
/** These may hold the roll, or only count it or say what it won. */
const MAYBE = /^(result|value|outcome|rolled|rolls?|throws?|number)$/;
/** What a spreadsheet's last row begins with. */
const SUMMARY = /^(total|sum|average|mean|count|合計|平均)/i;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Where the rolls are: one or two columns that give the faces, and one that gives the total. */
interface Columns {
  readonly faces: readonly number[];
  readonly total: number | undefined;
}

const nameOf = (heading: string): string => heading.toLowerCase().replace(/\([^()]*\)|[\s_.#'"-]/g, "");

/** A cell as one word. Its remark is left off, and two numbers are faces. */
function wordIn({ cells }: Row, column: number): string {
  const cell = excerpt(cells[column] ?? "")
    .replace(/^\s*['=]|"|,0+$/g, "")
    .trim();
  if (DATE_OF_FACES.test(cell)) return cell;
  return tidied(cell)
    .trim()
    .replace(/^(\d)[,; ]+(\d)$/, "$1-$2")
    .replace(/(?<=\d) \D+$/, "");
}

/** Of the columns that may hold the roll, the one in which most cells do. One that begins at 0 or 1 is a count. */
function likeliest(names: readonly string[], rows: readonly Row[]): number | undefined {
  const isRoll = (word: string): boolean => [false, true].some((together) => !isProblem(rollOf(word, 0, together)));
  const scored = names.flatMap((name, column) => {
    const words = MAYBE.test(name) ? rows.map((row) => wordIn(row, column)) : [];
    const score = /^[01]$/.test(words[0] ?? "") ? 0 : words.filter(isRoll).length;
    return score > 0 ? [{ column, score }] : [];
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.column;
}

function columnsOf(header: Row, rows: readonly Row[]): Columns | undefined {
  const names = header.cells.map(nameOf);
  const find = (pattern: RegExp): number[] => names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
  const [[first], [second], [total], [both]] = [find(FIRST), find(SECOND), find(TOTAL), find(BOTH)];
  if (first !== undefined && second !== undefined) return { faces: [first, second], total };
  // A title may hold such a word too, but it does not have the rows' width.
  if (rows[0]?.cells.length !== names.length) return undefined;
  const only = both ?? (total === undefined ? likeliest(names, rows) : undefined);
  return only === undefined && total === undefined ? undefined : { faces: only === undefined ? [] : [only], total };
}

function rollIn(row: Row, columns: Columns, runTogether: boolean): Roll | Problem {
  const faces = columns.faces.map((column) => wordIn(row, column));
  const total = columns.total === undefined ? "" : wordIn(row, columns.total);
  if (!faces.some(Boolean)) return rollOf(total || row.cells.join(","), row.line, false);
  if (faces.length === 2 && !faces.every(isFace)) return mistake("notPair", row.line, faces.join(" "));
  const roll = rollOf(faces.join("-"), row.line, runTogether);
  if (isProblem(roll) || !total) return roll;
  const written = rollOf(total, row.line, false);
  if (isProblem(written)) return written;
  return written.total === roll.total ? roll : mistake("wrongTotal", row.line, `${faces.join("+")}=${total}`);
}

/** The rows from line `first` on. A quoted cell may take several lines. */
function rowsOf(text: readonly string[], first: number, delimiter: string): { rows: Row[]; unclosed: Row | undefined } {
  const { data, errors } = Papa.parse(text.slice(first - 1).join("\n"), { delimiter, newline: "\n" });
  let next = first;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
  return { rows: rows.filter(({ cells }) => cells.join("").trim()), unclosed: rows[errors[0]?.row ?? -1] };
}

function readRows(header: Row, rows: readonly Row[], columns: Columns, as: ReadAs | undefined): Found {
  const used = [...columns.faces, ...(columns.total === undefined ? [] : [columns.total])];
  const [only] = columns.faces.length === 1 ? columns.faces : [];
  const runTogether =
    only !== undefined && (as ? as === "faces" : areRunTogether(rows.map((row) => wordIn(row, only))));
  const textOf = ({ cells }: Row): string => cells.filter(Boolean).join(" ");
  function isRemark(row: Row): boolean {
    const written = textOf(row);
    if (!/\d/.test(written) && !used.some((column) => isGap(wordIn(row, column)))) return true;
    return (row === rows.at(-1) && SUMMARY.test(written)) || written.startsWith("# ") || written === textOf(header);
  }
  return {
    rolls: rows.filter((row) => !isRemark(row)).map((row) => rollIn(row, columns, runTogether)),
    skipped: rows.filter(isRemark).map((row) => ({ line: row.line, text: textOf(row) })),
    columns: used.map((column) => excerpt(header.cells[column] ?? "")),
  };
}

/** Undefined if the text has no headings that say where the rolls are. */
export function readTable(text: readonly string[], as: ReadAs | undefined): Found | undefined {
  for (const [index, written] of text.slice(0, MOST_TITLE_LINES).entries()) {
    if (/^\W*\d+\b/.test(written)) break;
    const { data, meta } = Papa.parse(written, { delimitersToGuess: DELIMITERS });
    if ((data[0]?.length ?? 0) < 2) continue;
    const { rows, unclosed } = rowsOf(text, index + 1, meta.delimiter);
    const header = rows.shift();
    const columns = header && columnsOf(header, rows);
    if (!columns) continue;
    if (unclosed) return { rolls: [mistake("openQuote", unclosed.line, "")], skipped: [] };
    const found = readRows(header, rows, columns, as);
    const titles = text.slice(0, index).map((title, place) => ({ line: place + 1, text: title }));
    return { ...found, skipped: [...titles.filter(({ text }) => /[^\s,;"]/.test(text)), ...found.skipped] };
  }
}
