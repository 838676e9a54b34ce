import { follows } from "./editions.ts";
import type { Game } from "./game.ts";
import { identityOf } from "./name.ts";
import { type Player, type Table, tookPart } from "./table.ts";

export interface Standing {
  /** Their seat. Before edition 4 a person could have several: this is then the latest, with the totals of all. */
  readonly player: Player;
  readonly score: number;
  /** Equal scores share a place. Someone who has had nothing settled has none. */
  readonly place: number | null;
}

export type Placed = Standing & { readonly place: number };

export const scoreOf = (game: Game, { net, wins, losses }: Player): number => (game.usesChips ? net : wins - losses);

/** One line for each person, best first. */
export function standings(game: Game, { players }: Table): Standing[] {
  const lines = [...new Set(players.map(identityOf))].flatMap((identity) => {
    const seats = players.filter((player) => identityOf(player) === identity);
    const latest = seats.find(({ status }) => status !== "left") ?? seats.at(-1);
    if (!latest) return [];
    const total = (field: "net" | "wins" | "losses"): number => seats.reduce((sum, seat) => sum + seat[field], 0);
    const player = { ...latest, net: total("net"), wins: total("wins"), losses: total("losses") };
    return { player, score: scoreOf(game, player), hasPlayed: seats.some(tookPart) };
  });
  const placeOf = (score: number): number => 1 + lines.filter((line) => line.hasPlayed && line.score > score).length;
  return lines
    .map(({ player, score, hasPlayed }) => ({ player, score, place: hasPlayed ? placeOf(score) : null }))
    .sort((a, b) => (a.place ?? lines.length) - (b.place ?? lines.length));
}

/** A match that ends with less than half of its rounds played has no winner. */
export function isAbandoned(game: Game, table: Table): boolean {
  const length = Math.min(table.length ?? 0, game.lastRound?.(table) ?? Infinity);
  return follows(table, "abandoning") && table.rounds < length / 2;
}

export const placed = (game: Game, table: Table): Placed[] =>
  standings(game, table).filter((standing): standing is Placed => standing.place !== null);
