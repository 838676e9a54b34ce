/// <reference path="../papaparse.d.ts" />
import Papa from "papaparse/papaparse.min.js";
import type { Roll } from "../rolls/roll.ts";
import { rollText } from "../words/narration/rolls.ts";
import type { Figures, Replay } from "./figures.ts";

/** Null is a figure that there is none of. */
type Cell = string | number | null;

/** A spreadsheet would run these as a formula, or turn them into a number or a date. */
const NOT_TEXT = /^[\s\p{Cf}=+\-@＝＋－＠]|^[\d\s.,:/%e-]+$/iu;

function cellOf(cell: Cell): Cell {
  if (cell === null) return null;
  if (typeof cell === "number") return Number(cell.toFixed(6));
  // Cleaned first, since a spreadsheet looks past what cannot be seen.
  const text = cell.replace(/\p{Cc}/gu, " ");
  return NOT_TEXT.test(text) ? `'${text}` : text;
}

/** Without the byte-order mark, Excel garbles a Japanese name. Where it parts cells by semicolons, quotes keep one whole. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) => row.map(cellOf));
  return `\ufeff${Papa.unparse(cells, { newline: "\n", quotes: (cell) => `${cell}`.includes(";") })}\n`;
}

/** A line for each strategy. Programs read these by position, so a new column goes last. */
export function figuresCsv(all: readonly Figures[]): string {
  const records = all.map((figures) => {
    const {
      lasts,
      spread,
      fan,
      needs,
      hourly,
      hourlyError,
      reached,
      reachedError,
      meanThrows,
      hand,
      capped,
      refused,
      ...plain
    } = figures;
    return {
      ...plain,
      ...spread,
      ...{ lastsP5: lasts.p5, lastsP25: lasts.p25, lastsP50: lasts.p50 },
      ...{ needsP50: needs?.p50, needsP90: needs?.p90, needsP95: needs?.p95, needsP99: needs?.p99 },
      ...{ hourly, hourlyError, reached, reachedError, meanThrows },
      ...{ handP5: hand.p5, handP50: hand.p50, handP95: hand.p95, handWorst: hand.worst },
      ...{ capped, refused: refused.join(" ") },
    };
  });
  const lines = records.map((record) => Object.values(record).map((cell) => cell ?? null));
  return csvOf([Object.keys(records[0] ?? {}), ...lines]);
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
