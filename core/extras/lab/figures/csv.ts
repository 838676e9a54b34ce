/// <reference path="../papaparse.d.ts" />
import Papa from "papaparse/papaparse.min.js";
import { type Roll, rollText } from "../rolls/roll.ts";
import type { Figures, Replay } from "./figures.ts";

/** Null is a figure that there is none of. */
type Cell = string | number | null;

/** Text that a spreadsheet would run as a formula, or turn into a number or a date. */
const NOT_TEXT = /^[\s\p{Cf}=+\-@＝＋－＠]|^[\d\s.,:/%e-]+$/iu;

function cellOf(cell: Cell): Cell {
  if (cell === null) return null;
  if (typeof cell === "number") return Number(cell.toFixed(6));
  // Cleaned first, since a spreadsheet looks past what cannot be seen.
  const text = cell.replace(/\p{Cc}/gu, " ");
  return NOT_TEXT.test(text) ? `'${text}` : text;
}

/**
 * Rows as CSV. Without the byte-order mark, Excel garbles a Japanese name. A cell with a semicolon is quoted, since in
 * some countries Excel parts cells there.
 */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) => row.map(cellOf));
  return `\ufeff${Papa.unparse(cells, { newline: "\n", quotes: (cell) => `${cell}`.includes(";") })}\n`;
}

/** Programs read the columns by position, so a new column goes last. */
const COLUMNS =
  `name sessions mean meanError sd broke brokeError ranOut ranOutError ahead aheadError cost costError wagered
  p5 p25 p50 p75 p95 lastsP5 lastsP25 lastsP50 needsP50 needsP90 needsP95 needsP99 hourly hourlyError reached reachedError
  meanThrows handP5 handP50 handP95 handWorst capped refused played leftAhead leftBehind outlayLeast outlayMost
  whyNoHourly`.split(/\s+/);

/** The column `needsP90` is the figure `needs.p90`, and a bare `p5` is that of `spread`. */
function cellIn(figures: Figures, column: string): Cell {
  const all: Record<string, unknown> = { ...figures, ...figures.spread, refused: figures.refused.join(" ") };
  const [group = "", part = ""] = column.split(/(?=[A-Z])/);
  return (all[column] ?? (all[group] as Record<string, Cell> | null)?.[part.toLowerCase()] ?? null) as Cell;
}

/** A line for each strategy. */
export function figuresCsv(all: readonly Figures[]): string {
  return csvOf([COLUMNS, ...all.map((figures) => COLUMNS.map((column) => cellIn(figures, column)))]);
}

/** A line for each throw, and a column for each strategy. Faces, `capped` and `refused` follow where there are any. */
export function replaysCsv(rolls: readonly Roll[], replays: readonly Replay[]): string {
  const columns: (readonly [heading: string, cells: readonly Cell[]])[] = [
    ["throw", rolls.map((_, index) => index + 1)],
    ["total", rolls.map(({ total }) => total)],
    ...replays.map(({ name, worth }) => [name, worth] as const),
  ];
  if (rolls.some(({ faces }) => faces)) columns.push(["dice", rolls.map((roll) => (roll.faces ? rollText(roll) : ""))]);
  for (const { name, capped, refused } of replays) {
    if (capped) columns.push([`${name} capped`, [capped]]);
    if (refused.length > 0) columns.push([`${name} refused`, [refused.join(" ")]]);
  }
  const lines = rolls.map((_, index) => columns.map(([, cells]) => cells[index] ?? ""));
  return csvOf([columns.map(([heading]) => heading), ...lines]);
}
