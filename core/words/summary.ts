import { settleUp } from "../room/settle-up.ts";
import type { Game } from "../table/game.ts";
import type { Named } from "../table/name.ts";
import { isAbandoned, placed } from "../table/standings.ts";
import { HOUSE, type Table } from "../table/table.ts";
import { marked, type Who } from "./call.ts";
import type { Words } from "./en/index.ts";
import { signed } from "./numbers.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** Who pays whom, a sentence each. */
export function debtsOf(words: Words, lines: readonly (Named & { readonly net: number })[]): string[] {
  const names = new Map(lines.map((line, index) => [`${index}`, marked(words, line)]));
  const party = (id: string): Who => ({ is: id === HOUSE ? "house" : "other", name: names.get(id) ?? "" });
  const transfers = settleUp(lines.map(({ net }, index) => ({ id: `${index}`, net })));
  return transfers.map(({ from, to, chips }) => words.sheets.standings.pays(party(from), party(to), chips));
}

export const debtsAt = (words: Words, game: Game, table: Table): string[] =>
  debtsOf(
    words,
    placed(game, table).map(({ player }) => player),
  );

/** The result as text to paste into a chat. */
export function summaryOf(words: Words, game: Game, table: Table, link?: string): string {
  const t = words.sheets.standings;
  const medals = isAbandoned(game, table) ? [] : MEDALS;
  const places = placed(game, table).map(
    ({ player, place, score }) => `${medals[place - 1] ?? `${place}.`} ${marked(words, player)} ${signed(score)}`,
  );
  const debts = debtsAt(words, game, table);
  return [
    t.summary(words.games[table.game].name, table.rounds),
    ...places,
    ...(debts.length > 0 ? [t.settleUp, ...debts] : []),
    ...(link ? [link] : []),
  ].join("\n");
}
