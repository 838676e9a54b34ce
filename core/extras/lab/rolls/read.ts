// Reads rolls that someone tracked at a table, however they wrote them down.
import { facesMaking } from "../../../games/craps/line.ts";
import type { Faces } from "../../../maths/dice.ts";
import { MOST } from "../limits.ts";
import { isProblem, type Problem } from "../problem.ts";
import { readLines } from "./lines.ts";
import { allRolls, excerpt, type Found, mistake, type ReadAs, type Roll, rollOf, tidied } from "./roll.ts";
import { readTable } from "./table.ts";

/** Rolls as they are played. */
export interface Rolls {
  /** A bare total stands as one pair of faces that makes it. Those are never shown. */
  readonly throws: readonly Faces[];
  /** The first bare total, if there is one. */
  readonly faceless: { readonly line: number; readonly text: string } | null;
}

/** Rolls, with what there is to say of how they were read. */
export interface Reading extends Rolls, Found {
  readonly as: ReadAs;
  /** The other way in which the same text can be read, if there is one. */
  readonly or: ReadAs | null;
}

const readAs = ({ rolls }: Found): ReadAs => (rolls.every(({ faces }) => faces) ? "faces" : "totals");

function playable(rolls: readonly Roll[]): Rolls {
  const bare = rolls.find(({ faces }) => !faces);
  return {
    throws: rolls.map(({ total, faces }) => faces ?? facesMaking(total)),
    faceless: bare ? { line: bare.line, text: `${bare.total}` } : null,
  };
}

const ROLLED = /\brolled (\d \+ \d = \d+)/;

/** What `dicehall play` prints. Its other sentences hold numbers too, such as the point, and are all skipped. */
function readTranscript(text: readonly string[]): Found | Problem | undefined {
  const lines = text.map((written, index) => ({ line: index + 1, written, roll: ROLLED.exec(written)?.[1] }));
  const rolls = allRolls(lines.flatMap(({ line, roll }) => (roll ? rollOf(tidied(roll, undefined), line, false) : [])));
  if (isProblem(rolls)) return rolls;
  const others = lines.filter(({ written, roll }) => !roll && written.trim());
  const skipped = others.map(({ line, written }) => ({ line, text: excerpt(written) }));
  return rolls.length > 0 ? { rolls, skipped, columns: [] } : undefined;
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
  const read = (how: ReadAs | undefined): Found | Problem =>
    tallyIn(lines) ?? readTranscript(lines) ?? readTable(lines, how) ?? readLines(lines, how);
  const found = read(as);
  if (isProblem(found)) return found;
  if (found.rolls.length === 0) return { problem: "noRolls" };
  if (found.rolls.length > MOST.rolls) return { problem: "tooManyRolls", most: MOST.rolls };

  const other = found.columns.length > 1 ? found : read(readAs(found) === "faces" ? "totals" : "faces");
  return {
    ...found,
    ...playable(found.rolls),
    as: readAs(found),
    or: !isProblem(other) && readAs(other) !== readAs(found) ? readAs(other) : null,
  };
}

/** Rolls that a program lists. The line of a slip is its place in the list, from 1. */
export function listedRolls(list: readonly (number | Faces)[]): Rolls | Problem {
  if (list.length === 0) return { problem: "noRolls" };
  if (list.length > MOST.rolls) return { problem: "tooManyRolls", most: MOST.rolls };
  const rolls = allRolls(
    list.map((each, place) => rollOf(tidied([each].flat().join("-"), undefined), place + 1, false)),
  );
  return isProblem(rolls) ? rolls : playable(rolls);
}
