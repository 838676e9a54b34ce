import { settleUp } from "../room/settle-up.ts";
import type { Game } from "../table/game.ts";
import { standings } from "../table/standings.ts";
import type { Table } from "../table/table.ts";
import { isolated, who } from "./call.ts";
import type { Words } from "./en/index.ts";
import type { SheetWords } from "./en/sheets.ts";
import { signed } from "./numbers.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** Who pays whom, a sentence each. */
export function debtsAt(sheets: SheetWords, game: Game, table: Table): string[] {
  const transfers = game.usesChips ? settleUp(table.players) : [];
  return transfers.map(({ from, to, chips }) =>
    sheets.standings.pays(who(table, from, null), who(table, to, null), chips),
  );
}

/** The result as text to paste into a chat. */
export function summaryOf(words: Words, sheets: SheetWords, game: Game, table: Table): string {
  const t = sheets.standings;
  const places = standings(game, table).map(({ player, place, score }) => {
    const name = isolated(player.name) + (player.computer ? ` (${words.computer})` : "");
    return `${MEDALS[place - 1] ?? `${place}.`} ${name} ${signed(score)}`;
  });
  const debts = debtsAt(sheets, game, table);
  return [
    t.summary(words.games[table.game].name, table.rounds),
    ...places,
    ...(debts.length > 0 ? [t.settleUp, ...debts] : []),
  ].join("\n");
}
