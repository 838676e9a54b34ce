import { expiryOf } from "../table/clock.ts";
import type { Game } from "../table/game.ts";
import { nameKey } from "../table/name.ts";
import { standings } from "../table/standings.ts";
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
  /** When it ended. */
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
}

export const newLedger = (id: string, table: string): Ledger => ({ id, table, earlier: [], matches: [], scores: [] });

/** Scores the table in play, which has ended, and moves on to the next. Being one step, it cannot count a match twice. */
export function afterMatch(ledger: Ledger, game: Game, table: Table, next: string): Ledger {
  const alive = ledger.earlier.filter(({ expiry }) => expiry > table.time);
  const earlier = [...alive, { id: table.id, expiry: expiryOf(table) }].slice(-KEPT.tables);
  if (table.throws === 0) return { ...ledger, table: next, earlier };

  const placings = standings(game, table).map(({ player: { name, computer, net }, place, score }) => ({
    name,
    ...(computer && { computer }),
    place,
    score,
    net,
  }));
  const match = { table: table.id, game: table.game, time: table.time, standings: placings };
  const matches = [match, ...ledger.matches].slice(0, KEPT.matches);
  return {
    ...ledger,
    table: next,
    earlier,
    matches,
    scores: scoresAfter(ledger.scores, placings).slice(0, KEPT.names),
  };
}

/** Most matches won first, then by net. */
export const ranked = (scores: readonly Score[]): Score[] => [...scores].sort((a, b) => b.won - a.won || b.net - a.net);

const keyOf = ({ name, computer }: Placing | Score): string => `${computer ? "computer" : "person"} ${nameKey(name)}`;

/** Someone who lost their token and sat down again has two placings, and has played one match. */
function scoresAfter(scores: readonly Score[], placings: readonly Placing[]): Score[] {
  const before = new Map(scores.map((score) => [keyOf(score), score]));
  const players = new Map(placings.map((placing) => [keyOf(placing), placing]));
  const updated = [...players].map(([key, { name, computer }]) => {
    const { played = 0, won = 0, net = 0 } = before.get(key) ?? {};
    const own = placings.filter((placing) => keyOf(placing) === key);
    return {
      name,
      ...(computer && { computer }),
      played: played + 1,
      won: won + (own.some(({ place }) => place === 1) ? 1 : 0),
      net: own.reduce((sum, placing) => sum + placing.net, net),
    };
  });
  return [...updated, ...scores.filter((score) => !players.has(keyOf(score)))];
}
