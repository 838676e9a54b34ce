import { type BowlTable, setOf } from "../../games/chinchirorin/round.ts";
import { pointOf, rankOf } from "../../games/chinchirorin/sets.ts";
import { roundNumberOf, roundsOf, type ThrowBeat } from "../../table/beats.ts";
import type { Course } from "../../table/courses.ts";
import { eventsOf } from "../../table/log.ts";
import type { Table } from "../../table/table.ts";
import { inOneLine, marked, type Reader, type Who } from "../call.ts";
import type { Words } from "../en/index.ts";
import { describeHand } from "./hand-names.ts";

export interface Story {
  /** How the lead moved, in a sentence or two. There are none for someone who played alone. */
  readonly lead: readonly string[];
  /** How near the reader came. Empty unless someone beat them. */
  readonly chase: string;
  readonly moments: readonly Moment[];
}

interface Moment {
  readonly title: string;
  readonly text: string;
  /** What its replay shows. */
  readonly throws: readonly ThrowBeat[];
}

type Candidate = Omit<Moment, "title"> & { readonly size: number };

/** One round, and what it did for one person. */
interface Round {
  readonly throws: readonly ThrowBeat[];
  readonly gain: number;
  /** How many throws the table had made by its end. */
  readonly end: number;
}

/** One person's match. */
interface Subject {
  readonly who: Who;
  readonly course: Course;
  readonly rounds: readonly Round[];
}

function roundsFor({ scores }: Course, throws: readonly ThrowBeat[]): Round[] {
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
function momentsOf(words: Words, table: Table, subjects: readonly Subject[]): Moment[] {
  const moments = Object.entries(KINDS).flatMap(([kind, candidatesOf]) => {
    const candidates = subjects.flatMap((subject) => candidatesOf(words, subject, table));
    const greatest = candidates.sort((a, b) => a.size - b.size).at(-1);
    return greatest ? { title: words.sheets.story.moments[kind as keyof typeof KINDS], ...greatest } : [];
  });
  return moments.slice(0, 3);
}

/** Who was alone in front after each throw, of those who had sat down by then. */
function leadersOf(courses: readonly Course[], throws: readonly ThrowBeat[]): (Course | undefined)[] {
  return throws.map(({ after }, index) => {
    const racing = courses.filter(({ seats }) => after.players.some(({ id }) => seats.includes(id)));
    const scoreOf = ({ scores }: Course): number => scores[index + 1] ?? 0;
    const [first, second] = racing.sort((a, b) => scoreOf(b) - scoreOf(a));
    return first && second && scoreOf(first) > scoreOf(second) ? first : undefined;
  });
}

/** A match in a few sentences. Everyone goes by the name that they now have. */
export function storyOf(
  words: Words,
  table: Table,
  courses: readonly Course[],
  throws: readonly ThrowBeat[],
  reader: Reader,
): Story {
  const t = words.sheets.story;
  const own = courses.find(({ player }) => player.id === reader);
  const whoIs = (course: Course): Who => ({ is: course === own ? "you" : "other", name: marked(words, course.player) });
  const winners = courses.filter(({ place }) => place === 1);
  const leaders = leadersOf(courses, throws);

  const held = leaders.filter(Boolean);
  const changes = held.filter((leader, index) => index > 0 && leader !== held[index - 1]).length;
  const last = leaders.at(-1);
  const since = throws[leaders.findLastIndex((leader) => leader !== last) + 1];
  const lead = [
    held.length > 0 ? t.changes(changes) : [],
    last ? t.forGood(whoIs(last), roundNumberOf(since)) : [],
    winners.length > 1 ? t.level(winners.map(whoIs)) : [],
  ].flat();

  function chase(course: Course): string {
    const behind = t.behind((winners[0]?.score ?? 0) - course.score, winners.map(whoIs));
    const led = throws[leaders.lastIndexOf(course)];
    const best = Math.max(0, ...roundsFor(course, throws).map(({ gain }) => gain));
    const comfort = table.game !== "craps" && best > 0 ? t.bestRound(best) : "";
    return inOneLine([behind, led ? t.led(roundNumberOf(led)) : comfort]);
  }

  const subjects = courses.map((course) => ({ who: whoIs(course), course, rounds: roundsFor(course, throws) }));
  return { lead, chase: own && own.place > 1 ? chase(own) : "", moments: momentsOf(words, table, subjects) };
}
