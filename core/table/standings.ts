import type { Game } from "./game.ts";
import type { Player, Table } from "./table.ts";

export interface Standing {
  readonly player: Player;
  readonly score: number;
  /** Equal scores share a place. */
  readonly place: number;
}

export const scoreOf = (game: Game, { net, wins, losses }: Player): number => (game.usesChips ? net : wins - losses);

export function standings(game: Game, { players }: Table): Standing[] {
  return players
    .map((player) => {
      const score = scoreOf(game, player);
      return { player, score, place: 1 + players.filter((other) => scoreOf(game, other) > score).length };
    })
    .sort((a, b) => a.place - b.place);
}
