// Undo is one more slip, which sets bets and calls back to what the log says they were.

import { same } from "../../maths/same.ts";
import type { Beat } from "../../table/beats.ts";
import type { Slip } from "../../table/log.ts";
import { type Account, type BetId, type Player, playerOf } from "../../table/table.ts";
import { assuming } from "./amounts.ts";
import { isAllowed } from "./betting.ts";
import type { CasinoTable } from "./state.ts";

type Holding = Pick<Account, "bets" | "working">;

/** What one slip did to a player's bets and calls. */
export interface Change {
  readonly before: Holding;
  readonly after: Holding;
  readonly undoes?: boolean | undefined;
}

/** The slip that sets these bets, and their calls, as they are in `holding`. */
const slipFor = (ids: readonly BetId[], { bets, working }: Holding): Slip => ({
  bets: Object.fromEntries(ids.map((id) => [id, bets[id] ?? 0])),
  working: Object.fromEntries(ids.map((id) => [id, working[id] ?? null])),
});

const touchedBy = ({ before, after }: Change): BetId[] =>
  Object.keys({ ...before.bets, ...after.bets }).filter((id) => !same(slipFor([id], before), slipFor([id], after)));

const reversal = (change: Change): Slip => slipFor(touchedBy(change), change.before);
const effect = (change: Change): Slip => slipFor(touchedBy(change), change.after);

/** This player's changes since the last throw, oldest first. */
export function changesIn(past: readonly Beat<CasinoTable>[], table: CasinoTable, { id }: Player): Change[] {
  return past.flatMap((beat) => {
    const [before, after] = [playerOf(beat.before, id), playerOf(beat.after, id)];
    const isMine = beat.action.type === "bet" && beat.action.by === id && beat.before.throws === table.throws;
    return isMine && before && after ? [{ before, after, undoes: beat.action.undoes }] : [];
  });
}

/** The changes that have not been undone. */
function standing(changes: readonly Change[]): Change[] {
  const stack: Change[] = [];
  for (const change of changes.filter((each) => touchedBy(each).length > 0)) {
    const undone = change.undoes ? stack.findLastIndex((each) => same(reversal(each), effect(change))) : -1;
    if (undone >= 0) stack.splice(undone, 1);
    else if (!change.undoes) stack.push(change);
  }
  return stack;
}

/** The slip that takes back the latest change. It passes over any that the table would not take back whole. */
export function undoSlip(table: CasinoTable, player: Player, changes: readonly Change[]): Slip | undefined {
  const isIntact = (change: Change): boolean => same(effect(change), slipFor(touchedBy(change), player));
  const last = standing(changes).findLast((change) => isIntact(change) && isAllowed(table, player, reversal(change)));
  return last && { ...reversal(last), undoes: true };
}

/** Whether the table would take this slip, and then not take it back: a put bet, or a don't bet taken off its number. */
export function isFinal(table: CasinoTable, before: Player, slip: Slip): boolean {
  const after = assuming(table, before, slip);
  return isAllowed(table, before, slip) && !isAllowed(table, after, reversal({ before, after }));
}
