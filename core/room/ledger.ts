import type { Refusal } from "../refusal.ts";
import { refuse } from "../refusal.ts";
import { expiryOf } from "../table/clock.ts";
import type { Game } from "../table/game.ts";
import { type Named, personKey } from "../table/name.ts";
import { placed } from "../table/standings.ts";
import type { GameId, Table, Temper } from "../table/table.ts";

/** A ledger is one stored row, so each of its lists has an end. The least recent go first. */
const KEPT = { matches: 20, names: 500, tables: 10_000 } as const;

export interface Placing {
  readonly name: string;
  readonly computer?: Temper;
  readonly place: number;
  /** What the places go by: `net`, or in plain craps wins less losses. */
  readonly score: number;
  readonly net: number;
}

export interface Match {
  readonly table: string;
  readonly game: GameId;
  /** When it ended, or was last played. */
  readonly time: number;
  readonly standings: readonly Placing[];
}

export interface Score {
  readonly name: string;
  readonly computer?: Temper;
  readonly played: number;
  readonly won: number;
  readonly net: number;
}

export interface RoomView {
  readonly id: string;
  readonly name: string;
  readonly locked: boolean;
  /** The table in play, and its game. */
  readonly table: string;
  readonly game: GameId;
  /** Newest first. */
  readonly matches: readonly Match[];
  /** Most matches won first, then by net. */
  readonly scores: readonly Score[];
}

/** All that a room stores. Its name, lock, owner and bans are kept by the table in play, which is what needs them. */
export interface Ledger {
  readonly id: string;
  /** The table in play, as far as the room has heard. */
  readonly table: string;
  /** The tables before it that may still exist, oldest first. */
  readonly earlier: readonly { readonly id: string; readonly expiry: number }[];
  /** These two are newest first. */
  readonly matches: readonly Match[];
  readonly scores: readonly Score[];
  /** The table in play, if its match has been struck out. */
  readonly struck?: string;
  /** The room is gone, and its tables are still being deleted. */
  readonly deleted?: true;
}

export const newLedger = (id: string, table: string): Ledger => ({ id, table, earlier: [], matches: [], scores: [] });

/** Scores the table in play, which has ended, and moves on to the next. Being one step, it cannot count a match twice. */
export function afterMatch(ledger: Ledger, game: Game, table: Table, next: string): Ledger {
  const alive = ledger.earlier.filter(({ expiry }) => expiry > table.time);
  const earlier = [...alive, { id: table.id, expiry: expiryOf(table) }].slice(-KEPT.tables);
  return { ...withMatch(withNewNames(ledger, table), game, table), table: next, earlier };
}

/** The score as it stands. The match in play counts from its first podium on. */
export function roomView(stored: Ledger, game: Game, table: Table): RoomView {
  if (!table.room) throw new Error(`The table ${table.id} has no room`);
  const renamed = withNewNames(stored, table);
  const { id, matches, scores } = table.podiumTime === undefined ? renamed : withMatch(renamed, game, table);
  const ranked = [...scores].sort((a, b) => b.won - a.won || b.net - a.net);
  const { name, locked } = table.room;
  return { id, name, locked, table: table.id, game: table.game, matches, scores: ranked };
}

/** Takes a match out of the score. It may be the one in play. */
export function withoutMatch(ledger: Ledger, game: Game, table: Table, id: string): Ledger | Refusal {
  if (!roomView(ledger, game, table).matches.some((match) => match.table === id)) return refuse("noMatch");
  const match = ledger.matches.find((each) => each.table === id);
  if (!match) return { ...ledger, struck: id };
  return { ...ledger, matches: ledger.matches.filter((each) => each !== match), scores: less(ledger.scores, match) };
}

function withMatch(ledger: Ledger, game: Game, table: Table): Ledger {
  const placings = placed(game, table).map(({ player: { name, computer, net }, place, score }) => ({
    name,
    ...(computer && { computer }),
    place,
    score,
    net,
  }));
  if (placings.length === 0 || ledger.struck === table.id) return ledger;
  const match = { table: table.id, game: table.game, time: table.time, standings: placings };
  return {
    ...ledger,
    matches: [match, ...ledger.matches].slice(0, KEPT.matches),
    scores: plus(ledger.scores, match).slice(0, KEPT.names),
  };
}

/** Moves the line of each player who now has another name, unless someone else who had it has kept it. */
function withNewNames(ledger: Ledger, { players }: Table): Ledger {
  const names = new Map(players.flatMap(({ was, name }) => (was ? [[personKey({ name: was }), name] as const] : [])));
  for (const { was, name } of players) if (was === name) names.delete(personKey({ name }));
  if (names.size === 0) return ledger;

  const renamed = <Line extends Named>(line: Line): Line => ({
    ...line,
    name: names.get(personKey(line)) ?? line.name,
  });
  const matches = ledger.matches.map((match) => ({ ...match, standings: match.standings.map(renamed) }));
  // Two lines may become one, and a match that both were in must then count once.
  const older = merged(ledger.matches.reduce(less, ledger.scores).map(renamed));
  return { ...ledger, matches, scores: matches.reduceRight(plus, older) };
}

const plus = (scores: readonly Score[], match: Match): Score[] => merged([...scoresIn(match, 1), ...scores]);

const less = (scores: readonly Score[], match: Match): Score[] =>
  merged([...scores, ...scoresIn(match, -1)]).filter(({ played }) => played > 0);

/** One person can have two placings, after a change of name or in a match that release 1.1.0 scored. */
function scoresIn({ standings }: Match, sign: 1 | -1): Score[] {
  const lines = standings.map(({ place, score, ...line }) => ({ ...line, played: 1, won: Number(place === 1) }));
  return merged(lines).map((line) => ({ ...line, played: sign, won: line.won && sign, net: sign * line.net }));
}

/** One line for each person, in the place and the spelling of their first. */
function merged(lines: readonly Score[]): Score[] {
  const people = new Map<string, Score>();
  for (const line of lines) {
    const key = personKey(line);
    const first = people.get(key) ?? { ...line, played: 0, won: 0, net: 0 };
    people.set(key, {
      ...first,
      played: first.played + line.played,
      won: first.won + line.won,
      net: first.net + line.net,
    });
  }
  return [...people.values()];
}
