import { audit, type Fault } from "../../core/fair/audit.ts";
import { same } from "../../core/maths/same.ts";
import type { Game } from "../../core/table/game.ts";
import { eventsOf } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";
import { entriesAfter, tableAt } from "./log.ts";

export type Verdict = { entries: number; throws: number } | { fault: Fault | "not-as-seen"; seq: number };

/** Judges the whole log again. It must lead to `seen`, since a sound log of some other evening would prove nothing. */
export async function checkTable(game: Game, seen: Table, onProgress: (share: number) => void): Promise<Verdict> {
  let table = await tableAt(game, seen, 0);
  let throws = 0;
  for await (const entry of entriesAfter(seen.id, 0, seen.seq)) {
    const after = audit(game, table, entry);
    if (typeof after === "string") return { fault: after, seq: table.seq + 1 };
    table = after;
    throws += eventsOf(entry.events, "throw").length;
    onProgress(table.seq / seen.seq);
  }
  return same(table, seen) ? { entries: table.seq, throws } : { fault: "not-as-seen", seq: table.seq };
}
