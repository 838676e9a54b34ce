import words from "../web/words/en.ts";
import { signed } from "../web/words/numbers.ts";
import { GAMES } from "../worker/rules/games/index.ts";
import { standings } from "../worker/rules/standings.ts";
import type { Table } from "../worker/rules/table.ts";

export function standingLines(table: Table): string[] {
  const game = GAMES[table.game];
  return standings(game, table).map(({ place, player: { name, wins, losses, net } }) => {
    return `  ${place}. ${name}: ${words.record(wins, losses)}${game.usesChips ? `, net ${signed(net)}` : ""}`;
  });
}
