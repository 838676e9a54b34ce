// Who loses? Everyone throws to a hand under the street rules, and the lowest loses.
import { handOf, rankOf, SETS } from "../../games/chinchirorin/sets.ts";
import { FACES, type Faces } from "../../maths/dice.ts";
import { SEATS } from "../../table/limits.ts";

export const PEOPLE = { least: 2, most: SEATS, usual: 4 } as const;

/** A contest is forgotten after this long, since the next visit is to settle something else. */
const LAPSE_MS = 3_600_000;

/** All that is stored. The rest is derived from it, so neither a reload nor a second tab gives anyone a second try. */
export interface Contest {
  readonly format: 1;
  /** A name for each person, in the order of throwing. A name that was not given is empty. */
  readonly names: readonly string[];
  readonly throws: readonly Faces[];
  /** When the contest last changed. */
  readonly time: number;
}

/** Where a contest stands. People are known by their place in the order of throwing, from 0. */
export interface Showdown {
  /** Who has still to throw. Nobody has, once one person is lowest. */
  readonly queue: readonly number[];
  /** The dice of each person's latest hand. */
  readonly hands: Readonly<Record<number, Faces>>;
  /** Those with the lowest hand so far. A tie for it starts a round among those who tied. */
  readonly lowest: readonly number[];
}

export const scores = (dice: Faces): boolean => handOf(dice) !== "no-score";

function afterThrow(showdown: Showdown, dice: Faces): Showdown {
  const [thrower, ...queue] = showdown.queue;
  if (thrower === undefined || !scores(dice)) return showdown;
  const hands = { ...showdown.hands, [thrower]: dice };
  const rank = (person: number): number => rankOf(SETS.street, handOf(hands[person] ?? []));
  const rivals = [...showdown.lowest, thrower];
  const lowest = rivals.filter((person) => rank(person) === Math.max(...rivals.map(rank)));
  return queue.length === 0 && lowest.length > 1 ? { queue: lowest, hands, lowest: [] } : { queue, hands, lowest };
}

export const showdownAfter = (people: number, throws: readonly Faces[]): Showdown =>
  throws.reduce(afterThrow, { queue: [...Array(people).keys()], hands: {}, lowest: [] });

/** One person's turn: as many throws as it takes to make a hand. */
export function throwToHand(nextFace: () => number): Faces[] {
  const dice = [nextFace(), nextFace(), nextFace()];
  return scores(dice) ? [dice] : [dice, ...throwToHand(nextFace)];
}

const isThrow = (dice: unknown): boolean =>
  Array.isArray(dice) && dice.length === 3 && dice.every((face) => FACES.includes(face));

/** Makes sense of whatever was stored. A contest that has lapsed leaves only its people. */
export function readContest(stored: unknown, now: number): Contest {
  const { format, names, throws, time = 0 }: Partial<Contest> = Object(stored);
  const hasPeople = format === 1 && Array.isArray(names) && names.length >= PEOPLE.least && names.length <= PEOPLE.most;
  if (!hasPeople) return { format: 1, names: Array(PEOPLE.usual).fill(""), throws: [], time };
  const stands = now - time < LAPSE_MS && Array.isArray(throws) && throws.every(isThrow);
  return { format, names: names.map(String), throws: stands ? throws : [], time };
}
