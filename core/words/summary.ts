import { settleUp } from "../room/settle-up.ts";
import type { Game } from "../table/game.ts";
import { standings } from "../table/standings.ts";
import { playerOf, type Table, type Thrower } from "../table/table.ts";
import { marked, type Who, who } from "./call.ts";
import type { Words } from "./en/index.ts";
import type { SheetWords } from "./en/sheets.ts";
import { signed } from "./numbers.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** Who pays whom, a sentence each. */
export function debtsAt(words: Words, sheets: SheetWords, game: Game, table: Table): string[] {
  const party = (id: Thrower): Who => {
    const player = playerOf(table, id);
    return player ? { is: "other", name: marked(words, player) } : who(table, id, null);
  };
  const transfers = game.usesChips ? settleUp(table.players) : [];
  return transfers.map(({ from, to, chips }) => sheets.standings.pays(party(from), party(to), chips));
}

/** The result as text to paste into a chat. */
export function summaryOf(words: Words, sheets: SheetWords, game: Game, table: Table): string {
  const t = sheets.standings;
  const places = standings(game, table).map(
    ({ player, place, score }) => `${MEDALS[place - 1] ?? `${place}.`} ${marked(words, player)} ${signed(score)}`,
  );
  const debts = debtsAt(words, sheets, game, table);
  return [
    t.summary(words.games[table.game].name, table.rounds),
    ...places,
    ...(debts.length > 0 ? [t.settleUp, ...debts] : []),
  ].join("\n");
}
