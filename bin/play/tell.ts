import { GAMES } from "../../core/games/index.ts";
import { type Beat, isThrow } from "../../core/table/beats.ts";
import type { Event } from "../../core/table/log.ts";
import { lastRoundOf } from "../../core/table/standings.ts";
import { playerOf, present, type Table } from "../../core/table/table.ts";
import { isolated, marked, type Reader, who } from "../../core/words/call.ts";
import { does } from "../../core/words/en/grammar.ts";
import { en as words } from "../../core/words/en/index.ts";
import { lastRoundCall } from "../../core/words/narration/last-round.ts";
import { standingLines } from "../standings.ts";
import type { TerminalGame } from "./games/game.ts";
import { prompts } from "./words.ts";

const OF_ME: Partial<Record<Event["type"], string>> = {
  away: words.wereAway,
  excused: prompts.excused,
  left: prompts.removed,
};

const OF_OTHERS: Partial<Record<Event["type"], (name: string) => string>> = {
  joined: prompts.satDown,
  returned: prompts.satDown,
  away: prompts.wentAway,
  back: prompts.cameBack,
  left: prompts.left,
};

/** A beat in words, from the reader's side. */
export function tell(game: TerminalGame, beat: Beat, reader: Reader): string[] {
  const call = isThrow(beat) ? game.narrate(beat, reader) : null;
  return [
    ...(call ? [call.text, ...call.receipts.map((receipt) => `  ${receipt}`)] : []),
    ...(game.remarks?.(beat, reader) ?? []),
    ...beat.events.flatMap((event) => remarkOn(event, beat, reader)),
  ];
}

/** What can happen at any table. */
function remarkOn(event: Event, { after }: Beat, reader: Reader): string | string[] {
  if (event.type === "podium") return [prompts.standings, ...standingLines(after)];
  if (event.type === "rebuy") return prompts.rebought(does(who(after, event.player, reader), "take"), event.chips);
  const player = "player" in event && playerOf(after, event.player);
  if (!player) return [];
  return (player.id === reader ? OF_ME[event.type] : OF_OTHERS[event.type]?.(marked(words, player))) ?? [];
}

/** How far a match of a set length has come. In its last round, also how far the reader is from the lead. */
export function roundLine(table: Table, reader: Reader): string | null {
  const game = GAMES[table.game];
  const last = lastRoundOf(game, table);
  if (!last) return null;
  const round = `${words.roundOf(table.rounds + 1, last)}.`;
  return table.rounds + 1 === last ? `${round} ${lastRoundCall(words, game, table, reader, reader)}` : round;
}

/** Whom the table is waiting for, as the reader would want to hear it. */
export function waitingLine(table: Table, reader: Reader): string | null {
  const awaited = GAMES[table.game].awaited(table)?.players ?? [];
  if (reader !== null && awaited.includes(reader)) return null;
  const names = present(table).flatMap(({ id, name }) => (awaited.includes(id) ? isolated(name) : []));
  return names.length > 0 ? `${words.waitingFor(names)}…` : null;
}
