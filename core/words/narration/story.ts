import { roundNumberOf, type ThrowBeat } from "../../table/beats.ts";
import type { Course } from "../../table/courses.ts";
import type { Table } from "../../table/table.ts";
import { inOneLine, marked, type Reader, type Who } from "../call.ts";
import type { Words } from "../en/index.ts";
import { type Moment, momentsOf, roundsFor } from "./moments.ts";

export interface Story {
  /** How the lead moved, in a sentence or two. There are none for someone who played alone. */
  readonly lead: readonly string[];
  /** How near the reader came. Empty unless someone beat them. */
  readonly chase: string;
  readonly moments: readonly Moment[];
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
