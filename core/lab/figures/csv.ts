import type { Replay } from "../replay.ts";
import type { Figures } from "./tally.ts";

type Cell = string | number;

/** A spreadsheet would run these as a formula, or turn them into a number or a date. */
const NOT_TEXT = /^[\s=+\-@＝＋－＠]|^[\d\s.,:/%e-]+$/i;

function cellOf(cell: Cell): string {
  if (typeof cell === "number") return `${Number(cell.toFixed(6))}`;
  const text = (NOT_TEXT.test(cell) ? `'${cell}` : cell).replace(/\p{Cc}/gu, " ");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvOf = (rows: readonly (readonly Cell[])[]): string =>
  rows.map((row) => `${row.map(cellOf).join(",")}\n`).join("");

/** A line for each strategy. */
export function figuresCsv(all: readonly Figures[]): string {
  const records = all.map(({ lasts, spread, fan, ...plain }) => ({
    ...plain,
    ...spread,
    lastsP5: lasts.p5,
    lastsP25: lasts.p25,
    lastsP50: lasts.p50,
  }));
  return csvOf([Object.keys(records[0] ?? {}), ...records.map(Object.values)]);
}

/** A line for each throw, and a column for each strategy. */
export function replaysCsv(totals: readonly number[], replays: readonly Replay[]): string {
  const lines = totals.map((total, index) => [index + 1, total, ...replays.map(({ worth }) => worth[index] ?? "")]);
  return csvOf([["throw", "total", ...replays.map(({ name }) => name)], ...lines]);
}
