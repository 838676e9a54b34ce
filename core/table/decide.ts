import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refuse.ts";
import { isOverdue, windClock } from "./clock.ts";
import { type Circumstances, TableDealer } from "./dealer.ts";
import type { Game } from "./game.ts";
import { ENTRIES_IN_A_LIFE } from "./limits.ts";
import type { Action, Entry } from "./log.ts";
import { makeMove } from "./moves.ts";
import { passHost, sit } from "./seats.ts";
import { settingsOf } from "./settings.ts";
import type { Table } from "./table.ts";

/** `entry` is null when the action changed nothing. */
export interface Decision {
  readonly entry: Entry | null;
  readonly table: Table;
}

export function decide(game: Game, table: Table, action: Action, world: Circumstances): Decision | Refusal {
  const dealer = new TableDealer(game, table, world);
  const refusal = act(game, dealer, action);
  const wrongAnywhere = refusal && ["invalid", "forbidden", "not-found"].includes(refusal.code);
  if (table.seq >= ENTRIES_IN_A_LIFE && !wrongAnywhere) return refuse("tableClosed");
  if (refusal) return refusal;
  if (dealer.events.length === 0) return { entry: null, table };

  passHost(dealer);
  game.carryOn(dealer);
  windClock(game, dealer, table);
  const { seq, time } = dealer.table;
  return { entry: { seq, time, action, events: dealer.events }, table: dealer.table };
}

function act(game: Game, dealer: TableDealer, action: Action): Refusal | undefined {
  switch (action.type) {
    case "open":
      open(dealer);
      return;
    case "time-out":
      if (!isOverdue(dealer.table, dealer.table.time)) return refuse("notDue");
      game.timeOut(dealer);
      return;
    case "sit":
      return sit(game, dealer, action.name, action.by);
    default:
      return makeMove(game, dealer, action.by, action);
  }
}

function open(dealer: TableDealer): void {
  const { seq, dice } = dealer.table;
  if (seq > 1) return;
  dealer.emit({ type: "opened", settings: settingsOf(dealer.table) });
  if (dice === "fair") for (const chain of [0, 1]) dealer.seal(chain);
}
