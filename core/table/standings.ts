import { follows } from "./editions.ts";
import type { Game } from "./game.ts";
import { identityOf } from "./name.ts";
import { isPresent, type Player, type PlayerId, type Table, tookPart } from "./table.ts";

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
  const length = Math.min(table.length ?? Infinity, game.lastRound?.(table) ?? Infinity);
  return follows(table, "abandoning") && Number.isFinite(length) && table.rounds < length / 2;
}

export const placed = (game: Game, table: Table): Placed[] =>
  standings(game, table).filter((standing): standing is Placed => standing.place !== null);

/** The number of the round after which the next podium comes. Play may go on after a podium, as a further match. */
export function lastRoundOf(game: Game, table: Table): number | undefined {
  const { rounds, length } = table;
  return game.lastRound?.(table) ?? (length && (Math.floor(rounds / length) + 1) * length);
}

export const isLastRound = (game: Game, table: Table): boolean =>
  !table.podium && table.rounds + 1 === lastRoundOf(game, table);

/** A player's score, and their rivals, best first. Someone who has yet to play is a rival while they are here. */
export function raceOf(game: Game, table: Table, id: PlayerId | null): { score: number; rivals: Standing[] } {
  const lines = standings(game, table);
  const own = lines.find(({ player }) => player.id === id);
  const rivals = lines.filter((line) => line !== own && (line.place !== null || isPresent(line.player)));
  return { score: own?.score ?? 0, rivals: rivals.sort((a, b) => b.score - a.score) };
}
