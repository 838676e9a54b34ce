import { follows } from "../../table/editions.ts";
import { type PlayerId, playerOf, present, roundFrom } from "../../table/table.ts";
import { type BowlTable, bankerOf, stakers, stakesAreCalled, undecided, unstaked } from "./round.ts";
import type { BowlDealer } from "./stakes.ts";

/** The next seat, even an empty one: its player keeps their turn if they are back before anyone stakes. */
const seatAfter = (table: BowlTable, banker: PlayerId): PlayerId | null => roundFrom(table, banker)[0]?.id ?? null;

export function moveBankAfterRound(dealer: BowlDealer, banker: PlayerId): void {
  const { table } = dealer;
  const { takings = 0 } = table.play;
  if (takings > 0) {
    dealer.emit({ type: "rotation", due: banker, banked: table.play.banked });
    return;
  }
  const banked = [...new Set([...table.play.banked, banker])];
  const everyone = banked.length > 1 && present(table).every((player) => banked.includes(player.id));
  dealer.emit({ type: "rotation", due: seatAfter(table, banker), banked: everyone ? [] : banked });
  if (everyone && !table.length && !table.play.schedule) dealer.emit({ type: "podium" });
}

/** Passes a bank against which nobody will stake, and asks everyone afresh. True if it did. */
export function passIdleBank(dealer: BowlDealer): boolean {
  const { table } = dealer;
  const banker = playerOf(table, bankerOf(table));
  if (!banker || !follows(table, "bankerIsNotStuck") || stakers(table).length > 0) return false;
  const others = unstaked(table);
  // Someone who is broke has not answered, and has until the banker's call to rebuy.
  const haveAnswered = others.some(({ ready }) => ready) || stakesAreCalled(table);
  const hasOnlyBrokeComputers = others.length === 0 && !banker.computer;
  if (undecided(table).length > 0 || !(haveAnswered || hasOnlyBrokeComputers)) return false;

  dealer.emit({ type: "rotation", due: seatAfter(table, banker.id), banked: table.play.banked });
  if (table.play.caller) dealer.emit({ type: "caller", player: null });
  for (const { id, ready } of table.players) if (ready) dealer.emit({ type: "ready", player: id, ready: false });
  return true;
}
