import { type LogReply, type TableReply, tableIn } from "../../core/protocol/messages.ts";
import { isRefusal } from "../../core/protocol/refusal.ts";
import { emptyTable } from "../../core/table/apply.ts";
import { type Beat, beatsOf } from "../../core/table/beats.ts";
import type { Game } from "../../core/table/game.ts";
import type { Entry } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";
import { ask } from "../net/api.ts";

/** Long work gives the page its turn this often, so that dice and taps never stall. */
const SLICE_MS = 12;

async function read<Reply>(path: string): Promise<Reply> {
  const reply = await ask<Reply>(path);
  if (isRefusal(reply)) throw new Error(reply.message);
  return reply;
}

/** The same table as it stood after entry `seq`. */
export async function tableAt(
  game: Game,
  { id, game: name, dice, rules, chips, clock }: Table,
  seq: number,
): Promise<Table> {
  if (seq === 0) return emptyTable(game, id, { game: name, dice, rules, chips, clock });
  return tableIn((await read<TableReply>(`/${id}?at=${seq}`)).table);
}

/** So many entries after `after`, or as many as the log has. */
export async function* entriesAfter(id: string, after: number, count: number): AsyncGenerator<Entry> {
  let rested = performance.now();
  for (let [taken, more] = [0, true]; more && taken < count; ) {
    const page = await read<LogReply>(`/${id}/log?after=${after + taken}`);
    for (const entry of page.entries.slice(0, count - taken)) {
      yield entry;
      if (performance.now() - rested < SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    taken += page.entries.length;
    more = page.more && page.entries.length > 0;
  }
}

/** The beats from entry `after` up to entry `upTo`, and none that `shown` has not yet shown. */
export async function* beatsBetween(game: Game, shown: Table, after: number, upTo = shown.seq): AsyncGenerator<Beat> {
  let table = await tableAt(game, shown, after);
  for await (const entry of entriesAfter(shown.id, after, upTo - after)) {
    for (const beat of beatsOf(game, table, entry)) {
      if (beat.after.throws > shown.throws) return;
      table = beat.after;
      yield beat;
    }
  }
}
