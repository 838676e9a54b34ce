import { type Refusal, refuse } from "../refusal.ts";
import { expiryOf } from "../table/clock.ts";
import { follows } from "../table/editions.ts";
import type { Game } from "../table/game.ts";
import { identityOf, legacyIdentity, type Named } from "../table/name.ts";
import { settingsOf } from "../table/settings.ts";
import { isAbandoned, placed } from "../table/standings.ts";
import type { GameId, PersonId, Settings, Table } from "../table/table.ts";

/** A ledger is one stored row, so each of its lists has an end. The least recent go first. */
const KEPT = { matches: 20, people: 500, tables: 10_000 } as const;

export interface Placing extends Named {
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
  /** The match ended early. Its chips count, but nobody has played or won a match by it. */
  readonly abandoned?: boolean;
}

type LastSettings = Partial<Record<GameId, Settings>>;

export interface Score extends Named {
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
  /** The match in play has been struck out, and none of its podiums will count. */
  readonly struck: boolean;
  /** How each game was set up when the room last played it. */
  readonly settings: LastSettings;
}

/** All that a room stores. Its name, lock, owner and bans are kept by the table in play, which is what needs them. */
export interface Ledger {
  readonly id: string;
  /** The table in play, as far as the room has heard. */
  readonly table: string;
  /** The tables before it that may still exist, oldest first. */
  readonly earlier: readonly { readonly id: string; readonly expiry: number }[];
  /** `matches` and `scores` are newest first. */
  readonly matches: readonly Match[];
  readonly scores: readonly Score[];
  readonly settings?: LastSettings;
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
  const settings = settingsWith(ledger, table);
  return { ...withMatch(withNewNames(ledger, table), game, table), table: next, earlier, settings };
}

const settingsWith = ({ settings }: Ledger, table: Table): LastSettings => ({
  ...settings,
  [table.game]: settingsOf(table),
});

/** The score as it stands. The match in play counts from its first podium on. */
export function roomView(stored: Ledger, game: Game, table: Table): RoomView {
  if (!table.room) throw new Error(`The table ${table.id} has no room`);
  const renamed = withNewNames(stored, table);
  const { id, matches, scores } = table.podiumTime === undefined ? renamed : withMatch(renamed, game, table);
  const ranked = [...scores].sort((a, b) => b.won - a.won || b.net - a.net);
  const { name, locked } = table.room;
  const [struck, settings] = [stored.struck === table.id, settingsWith(stored, table)];
  return { id, name, locked, table: table.id, game: table.game, matches, scores: ranked, struck, settings };
}

/** Takes a match out of the score. It may be the one in play. */
export function withoutMatch(ledger: Ledger, game: Game, table: Table, id: string): Ledger | Refusal {
  if (!roomView(ledger, game, table).matches.some((match) => match.table === id)) return refuse("noMatch");
  const match = ledger.matches.find((each) => each.table === id);
  if (!match) return { ...ledger, struck: id };
  return { ...ledger, matches: ledger.matches.filter((each) => each !== match), scores: less(ledger.scores, match) };
}

function withMatch(ledger: Ledger, game: Game, table: Table): Ledger {
  const standings = placed(game, table).map(({ player: { name, person, computer, net }, place, score }) => ({
    name,
    ...(person && { person }),
    ...(computer && { computer }),
    place,
    score,
    net,
  }));
  if (standings.length === 0 || ledger.struck === table.id) return ledger;
  const abandoned = isAbandoned(game, table) && { abandoned: true };
  const match = { table: table.id, game: table.game, time: table.time, standings, ...abandoned };
  return {
    ...ledger,
    matches: [match, ...ledger.matches].slice(0, KEPT.matches),
    scores: plus(ledger.scores, match).slice(0, KEPT.people),
  };
}

/** Labels each line with the name that its person now has. */
function withNewNames(ledger: Ledger, table: Table): Ledger {
  const names = namesAt(table);
  const renamed = <Line extends Named>(line: Line): Line => {
    const name = names.get(identityOf(line));
    return name ? { ...line, name, ...(follows(table, "identities") && { person: identityOf(line) }) } : line;
  };
  const matches = ledger.matches.map((match) => ({ ...match, standings: match.standings.map(renamed) }));
  if (follows(table, "identities") || names.size === 0)
    return { ...ledger, matches, scores: ledger.scores.map(renamed) };
  // Where a person is their name, two lines may become one, and a match that both were in must then count once.
  const older = merged(ledger.matches.reduce(less, ledger.scores).map(renamed));
  return { ...ledger, matches, scores: matches.reduceRight(plus, older) };
}

/** The players' names, by identity. Before edition 4 a line follows the name that a player sat down with, unless a namesake has kept it. */
function namesAt({ players }: Table): Map<PersonId, string> {
  const names = new Map<PersonId, string>();
  for (const { person, was, name } of players) {
    const identity = person ?? (was && legacyIdentity({ name: was }));
    if (identity) names.set(identity, name);
  }
  for (const { was, name } of players) if (was === name) names.delete(legacyIdentity({ name }));
  return names;
}

const plus = (scores: readonly Score[], match: Match): Score[] => merged([...scoresIn(match, 1), ...scores]);

const less = (scores: readonly Score[], match: Match): Score[] => merged([...scores, ...scoresIn(match, -1)]);

/** Before edition 4 one person could have two placings in a match. */
function scoresIn({ standings, abandoned }: Match, sign: 1 | -1): Score[] {
  const counted = abandoned ? 0 : sign;
  const lines = standings.map(({ place, score, ...line }) => ({ ...line, played: 1, won: Number(place === 1) }));
  return merged(lines).map((line) => ({ ...line, played: counted, won: line.won && counted, net: sign * line.net }));
}

/** One line for each person who has anything to show, in the place and the spelling of their first. */
function merged(lines: readonly Score[]): Score[] {
  const people = new Map<string, Score>();
  for (const line of lines) {
    const key = identityOf(line);
    const first = people.get(key) ?? { ...line, played: 0, won: 0, net: 0 };
    people.set(key, {
      ...first,
      played: first.played + line.played,
      won: first.won + line.won,
      net: first.net + line.net,
    });
  }
  return [...people.values()].filter(({ played, net }) => played !== 0 || net !== 0);
}
