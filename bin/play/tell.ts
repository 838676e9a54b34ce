import { GAMES } from "../../core/games/index.ts";
import { type Beat, beatsOf, isThrow } from "../../core/table/beats.ts";
import type { Entry, Event } from "../../core/table/log.ts";
import { present, type Table } from "../../core/table/table.ts";
import { type Reader, who } from "../../core/words/call.ts";
import { does } from "../../core/words/en/grammar.ts";
import { en as words } from "../../core/words/en/index.ts";
import { standingLines } from "../standings.ts";
import type { TerminalGame } from "./games/game.ts";
import { prompts } from "./words.ts";

const OF_ME: Partial<Record<Event["type"], string>> = { away: words.wereAway, left: prompts.removed };

const OF_OTHERS: Partial<Record<Event["type"], (name: string) => string>> = {
  joined: prompts.satDown,
  returned: prompts.satDown,
  away: prompts.wentAway,
  back: prompts.cameBack,
  left: prompts.left,
};

/** What is printed at once. A throw is waited for first. */
export interface Telling {
  readonly isThrow: boolean;
  readonly lines: readonly string[];
}

/** An entry in words, from the reader's side. */
export function tell(game: TerminalGame, table: Table, entry: Entry, reader: Reader): Telling[] {
  return beatsOf(GAMES[table.game], table, entry).map((beat) => {
    const call = isThrow(beat) ? game.narrate(beat, reader) : null;
    const lines = [
      ...(call ? [call.text, ...call.receipts.map((receipt) => `  ${receipt}`)] : []),
      ...(game.remarks?.(beat, reader) ?? []),
      ...beat.events.flatMap((event) => remarkOn(event, beat, reader)),
    ];
    return { isThrow: call !== null, lines };
  });
}

/** What can happen at any table. */
function remarkOn(event: Event, { after }: Beat, reader: Reader): string | string[] {
  if (event.type === "podium") return [prompts.standings, ...standingLines(after)];
  if (event.type === "rebuy") return prompts.rebought(does(who(after, event.player, reader), "take"), event.chips);
  if (!("player" in event)) return [];
  const { is, name } = who(after, event.player, reader);
  return (is === "you" ? OF_ME[event.type] : OF_OTHERS[event.type]?.(name)) ?? [];
}

/** Whom the table is waiting for, as the reader would want to hear it. */
export function waitingLine(table: Table, reader: Reader): string | null {
  const awaited = GAMES[table.game].awaited(table)?.players ?? [];
  if (reader !== null && awaited.includes(reader)) return null;
  const names = present(table).flatMap(({ id, name }) => (awaited.includes(id) ? name : []));
  return names.length > 0 ? `${words.waitingFor(names)}…` : null;
}
