// Reads rolls that someone tracked at a table, however they wrote them down.
import { facesMaking } from "../../../games/craps/line.ts";
import type { Faces } from "../../../maths/dice.ts";
import { MOST } from "../limits.ts";
import { isProblem, type Problem } from "../problem.ts";
import { readLines } from "./lines.ts";
import { excerpt, type Found, mistake, type ReadAs, type Roll, rollOf, tidied } from "./roll.ts";
import { readTable } from "./table.ts";

/** Rolls as they are played. */
export interface Rolls {
  /** A bare total stands as one pair of faces that makes it. Those are never shown. */
  readonly throws: readonly Faces[];
  /** The first bare total, if there is one. */
  readonly faceless: { readonly line: number; readonly text: string } | null;
}

/** Rolls, with what there is to say of how they were read. */
export interface Reading extends Rolls, Required<Found> {
  readonly rolls: readonly Roll[];
  readonly as: ReadAs;
  /** The other way in which the same text can be read, if there is one. */
  readonly or: ReadAs | null;
}

/** The rolls that a reader found, or the first slip among them. */
function readingOf({ rolls: found, skipped, columns = [] }: Found): Reading | Problem {
  const slip = found.find(isProblem);
  if (slip) return slip;
  const rolls = found as readonly Roll[];
  if (rolls.length === 0) return { problem: "noRolls" };
  if (rolls.length > MOST.rolls) return { problem: "tooManyRolls", most: MOST.rolls };
  const bare = rolls.find(({ faces }) => !faces);
  return {
    rolls,
    skipped: skipped.map(({ line, text }) => ({ line, text: excerpt(text) })),
    columns,
    throws: rolls.map(({ total, faces }) => faces ?? facesMaking(total)),
    faceless: bare ? { line: bare.line, text: `${bare.total}` } : null,
    as: bare ? "totals" : "faces",
    or: null,
  };
}

const ROLLED = /\brolled (\d \+ \d = \d+)/;

/** What `dicehall play` prints. Its other sentences hold numbers too, such as the point, and are all skipped. */
function readTranscript(written: readonly string[]): Found | undefined {
  const lines = written.map((text, index) => ({ line: index + 1, text, roll: ROLLED.exec(text)?.[1] }));
  const rolls = lines.flatMap(({ line, roll }) => (roll ? rollOf(tidied(roll), line, false) : []));
  return rolls.length > 0 ? { rolls, skipped: lines.filter(({ text, roll }) => !roll && text.trim()) } : undefined;
}

const COUNT_HEADING = /\w\W+(count|frequency|times)\b|.回数/i;
/** Lines of faces can rise from 2 to 6 by chance, so a tally with no such heading is longer than that. */
const SHORTEST_TALLY = 6;

/** Refuses a list of totals in rising order, each with how often it came. A tally has no order to replay. */
function tallyIn(text: readonly string[]): Problem | undefined {
  const totals = text.flatMap((written) => /^\W*(\d+)[^\w.]+\d/.exec(written)?.slice(1).map(Number) ?? []);
  if (!totals.every((total, place) => total > (totals[place - 1] ?? 1) && total <= 12)) return undefined;
  const first = text.findIndex((written) => /^\W*\d/.test(written));
  const isHeaded = COUNT_HEADING.test(text[first - 1] ?? "");
  return totals.length >= (isHeaded ? 2 : SHORTEST_TALLY)
    ? mistake("isTally", isHeaded ? first : first + 1, "")
    : undefined;
}

/** `as` settles whether `3 4` and `12` are faces or totals. Without it the rest of the text does. */
export function readRolls(text: string, as?: ReadAs): Reading | Problem {
  if (text.length > MOST.rollsBytes) return { problem: "tooLarge", most: MOST.rollsBytes };
  const lines = text
    .normalize("NFKC")
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/);
  const read = (how: ReadAs | undefined): Reading | Problem =>
    tallyIn(lines) ?? readingOf(readTranscript(lines) ?? readTable(lines, how) ?? readLines(lines, how));
  const reading = read(as);
  if (isProblem(reading) || reading.columns.length > 1) return reading;
  const other = read(reading.as === "faces" ? "totals" : "faces");
  return isProblem(other) || other.as === reading.as ? reading : { ...reading, or: other.as };
}

/** Rolls that a program lists. The line of a slip is its place in the list, from 1. */
export function listedRolls(list: readonly (number | Faces)[]): Rolls | Problem {
  const rolls = list.map((each, place) => rollOf(tidied([each].flat().join("-")), place + 1, false));
  return readingOf({ rolls, skipped: [] });
}
