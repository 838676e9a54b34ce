import type { Game } from "./game.ts";
import { type Standing, standings } from "./standings.ts";
import { isPresent, type PlayerId, type Table } from "./table.ts";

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
