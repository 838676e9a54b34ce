import { type BowlTable, setOf } from "../../games/chinchirorin/round.ts";
import { pointOf, rankOf } from "../../games/chinchirorin/sets.ts";
import { roundsOf, type ThrowBeat } from "../../table/beats.ts";
import type { Course } from "../../table/courses.ts";
import { eventsOf } from "../../table/log.ts";
import type { Table } from "../../table/table.ts";
import type { Who } from "../call.ts";
import type { Words } from "../en/index.ts";
import { describeHand } from "./hand-names.ts";

export interface Moment {
  readonly title: string;
  readonly text: string;
  /** What its replay shows. */
  readonly throws: readonly ThrowBeat[];
}

type Candidate = Omit<Moment, "title"> & { readonly size: number };

/** One round, and what it did for one person. */
interface Stretch {
  readonly throws: readonly ThrowBeat[];
  readonly gain: number;
  /** How many throws the table had made by its end. */
  readonly end: number;
}

/** One person's match. */
interface Subject {
  readonly who: Who;
  readonly course: Course;
  readonly rounds: readonly Stretch[];
}

export function roundsFor({ scores }: Course, throws: readonly ThrowBeat[]): Stretch[] {
  let thrown = 0;
  return roundsOf(throws).map((round) => {
    const before = scores[thrown] ?? 0;
    thrown += round.length;
    return { throws: round, gain: (scores[thrown] ?? 0) - before, end: thrown };
  });
}

/** From well below zero to a finish above it. The replay is of the round that got there for good. */
function comebacks(words: Words, { who, course: { low, score, scores }, rounds }: Subject, table: Table): Candidate[] {
  const lastDown = scores.findLastIndex((each) => each <= 0);
  const turn = rounds.find(({ end }) => end > lastDown);
  if (!turn || -low < (table.game === "craps" ? 2 : table.chips / 10)) return [];
  return [{ size: score - low, text: words.sheets.story.cameBack(who, low, score), throws: turn.throws }];
}

function hands(words: Words, { who, course, rounds }: Subject, table: Table): Candidate[] {
  return rounds.flatMap(({ throws }) =>
    throws
      .flatMap(({ events }) => eventsOf(events, "hand"))
      .filter(({ thrower, hand }) => course.seats.includes(thrower) && pointOf(hand) !== 0 && hand !== "low-run")
      .map(({ hand }) => ({
        size: -rankOf(setOf(table as BowlTable), hand),
        text: words.sheets.story.threw(who, describeHand(hand, words.bowl)),
        throws,
      })),
  );
}

/** A roll is one shooter's throws, until a seven-out or until someone else has the dice. */
function rolls(words: Words, { who, course, rounds }: Subject, table: Table): Candidate[] {
  const all: ThrowBeat[][] = [[]];
  for (const { throws } of table.game === "chinchirorin" ? [] : rounds) {
    for (const beat of throws) {
      if (course.seats.includes(beat.throw.thrower)) all.at(-1)?.push(beat);
      const isSevenOut = beat !== throws[0] && eventsOf(beat.events, "decided").some(({ won }) => !won);
      if (isSevenOut || all.at(-1)?.at(-1) !== beat) all.push([]);
    }
  }
  return all
    .filter(({ length }) => length > 2)
    .map((throws) => ({ size: throws.length, text: words.sheets.story.rolled(who, throws.length), throws }));
}

function wins(words: Words, { who, rounds }: Subject, table: Table): Candidate[] {
  const won = table.game === "craps" ? [] : rounds.filter(({ gain }) => gain > 0);
  return won.map(({ gain, throws }) => ({ size: gain, text: words.sheets.story.won(who, gain), throws }));
}

/** Winning rounds with no losing one between. The replay is of the last. */
function streaks(words: Words, { who, rounds }: Subject): Candidate[] {
  let size = 0;
  return rounds.flatMap(({ gain, throws }) => {
    if (gain !== 0) size = gain > 0 ? size + 1 : 0;
    return gain > 0 && size > 2 ? { size, text: words.sheets.story.streak(who, size), throws } : [];
  });
}

/** In the order in which they are worth telling. */
const KINDS = { comeback: comebacks, hand: hands, roll: rolls, win: wins, streak: streaks };

/** Up to three moments, each the greatest of its kind. Of equals, the last of the player who finished lowest is told. */
export function momentsOf(words: Words, table: Table, subjects: readonly Subject[]): Moment[] {
  const moments = Object.entries(KINDS).flatMap(([kind, candidatesOf]) => {
    const candidates = subjects.flatMap((subject) => candidatesOf(words, subject, table));
    const greatest = candidates.sort((a, b) => a.size - b.size).at(-1);
    return greatest ? { title: words.sheets.story.moments[kind as keyof typeof KINDS], ...greatest } : [];
  });
  return moments.slice(0, 3);
}
