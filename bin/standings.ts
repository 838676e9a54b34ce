import { GAMES } from "../core/games/index.ts";
import { standings } from "../core/table/standings.ts";
import type { Player, Table } from "../core/table/table.ts";
import { isolated } from "../core/words/call.ts";
import { en as words } from "../core/words/en/index.ts";
import { signed } from "../core/words/numbers.ts";

/** A name in a list, where a computer player is marked as one. */
export const nameOf = ({ name, computer }: Pick<Player, "name" | "computer">): string =>
  isolated(name) + (computer ? ` (${words.computer})` : "");

export function standingLines(table: Table): string[] {
  const game = GAMES[table.game];
  return standings(game, table).map(({ place, player }) => {
    const net = game.usesChips ? `, net ${signed(player.net)}` : "";
    return `  ${place}. ${nameOf(player)}: ${words.record(player.wins, player.losses)}${net}`;
  });
}
