// What more than one command prints.
import { GAMES } from "../core/games/index.ts";
import { standings } from "../core/table/standings.ts";
import type { Table } from "../core/table/table.ts";
import { marked } from "../core/words/call.ts";
import { en as words } from "../core/words/en/index.ts";
import { signed } from "../core/words/numbers.ts";

/** What could move the cursor, start a new line or turn the rest of this one round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A name between the marks of `isolated`, which keep its direction to itself. */
const ISOLATED = /\u2068([^\u2068\u2069]*)\u2069/;

/** One line for a terminal. Names and messages come from files and servers, which need not be ours. */
export function printable(line: string): string {
  const parts = line.split(ISOLATED).map((part) => part.replace(UNPRINTABLE, "\ufffd"));
  return parts.map((part, index) => (index % 2 === 0 ? part : `\u2068${part}\u2069`)).join("");
}

export function standingLines(table: Table): string[] {
  const game = GAMES[table.game];
  return standings(game, table).map(({ place, player }) => {
    const net = game.usesChips ? `, net ${signed(player.net)}` : "";
    return `  ${place ? `${place}.` : "–"} ${marked(words, player)}: ${words.record(player.wins, player.losses)}${net}`;
  });
}
