import type { Keeper } from "../../core/keeper/keeper.ts";
import { type Moment, PAGE, recordPieces, tableAsOf } from "../../core/keeper/reading.ts";
import type { Store } from "../../core/keeper/store.ts";
import type { TableReply, TurnReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import { movesOpenTo } from "../../core/table/moves.ts";
import type { Table } from "../../core/table/table.ts";
import { worded } from "../../core/words/worded.ts";
import { explainFailure } from "./failure.ts";
import { entryMessage, writeMessage } from "./messages.ts";

const LONGEST_BACKLOG = 1000;

export function tableReply(store: Store, keeper: Keeper, moment?: Moment): string {
  return JSON.stringify({ table: keeper.view(tableAsOf(store, keeper.table, moment)) } satisfies TableReply);
}

export function turnReply(keeper: Keeper, token: string | null, now: number): string | Refusal {
  const player = token === null ? null : keeper.authorise(token);
  if (isRefusal(player)) return player;
  const actions = player ? movesOpenTo(keeper.game, keeper.table, player, now) : [];
  return JSON.stringify({ turn: keeper.view().turn, actions, playerId: player?.id ?? null } satisfies TurnReply);
}

export function logPage(store: Store, table: Table, after: number): string {
  return `{"entries":[${store.entries(after, PAGE)}],"more":${after + PAGE < table.seq}}`;
}

/**
 * What a new socket is sent to bring it up to date: the entries after `after`, or the table if they are too many or
 * take more than `room` characters. A client that claims to be ahead is set right too.
 */
export function backlog(store: Store, keeper: Keeper, after: number, room: number): string[] {
  const { table } = keeper;
  const whole = (): string[] => [writeMessage(table, { type: "table", table: keeper.view() })];
  if (after > table.seq || after < table.seq - LONGEST_BACKLOG) return whole();
  const messages: string[] = [];
  let left = room;
  for (let seq = after; seq < table.seq; seq += PAGE) {
    for (const json of store.entries(seq, PAGE)) {
      left -= json.length;
      if (left < 0) return whole();
      messages.push(entryMessage(table, json));
    }
  }
  return messages;
}

export function recordStream(store: Store, table: Table): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  const pieces = recordPieces(store, table);
  return new ReadableStream({
    pull(controller): void {
      try {
        const piece = pieces.next();
        if (piece.done) controller.close();
        else controller.enqueue(encoder.encode(piece.value));
      } catch (error) {
        // The status has been sent, so the download can only be broken off.
        controller.error(new Error(worded(explainFailure(error, table.id)).message));
      }
    },
  });
}
