import { readBeats } from "../../../../core/client/past.ts";
import { type Following, followBeat, startFollowing } from "../../../../core/extras/lab/strategy/follow.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import type { Beat } from "../../../../core/table/beats.ts";
import { playerOf } from "../../../../core/table/table.ts";
import type { Session } from "../../../table/session.ts";
import type { Start } from "./address.ts";

/** What a strategy remembers, and the table that it has seen last. */
export interface Memory {
  readonly following: Following;
  readonly seen: CasinoTable;
}

/** Adds to a memory the beats that it has not yet seen. */
export function remember(memory: Memory, beats: readonly Beat<CasinoTable>[]): Memory {
  const { seq, throws } = memory.seen;
  const fresh = beats.filter(({ after }) => after.seq > seq || after.throws > throws);
  const last = fresh.at(-1);
  return last ? { following: fresh.reduce(followBeat, memory.following), seen: last.after } : memory;
}

/** Plays the log through from where the strategy began, as far as the page has shown it. */
export async function recall(
  session: Session<CasinoTable>,
  strategy: Strategy,
  { seat, seq }: Start,
  unit: number,
): Promise<Memory> {
  const shown = session.table;
  const from = Math.max(0, Math.min(seq, shown.seq) - 1);
  const read = (await readBeats(session.client, from, shown.seq)) as Beat<CasinoTable>[];
  const beats = read.filter(({ after }) => after.throws <= shown.throws);
  const seen = beats.find(({ after }) => playerOf(after, seat))?.after ?? shown;
  const player = playerOf(seen, seat);
  if (!player) throw new Error(`The table has no seat ${seat}`);
  return remember({ following: startFollowing(strategy, seen, player, unit), seen }, beats);
}
