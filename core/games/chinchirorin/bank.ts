// How the bank goes round, and how a match of rising stakes is fitted to its laps.

import { same } from "../../maths/same.ts";
import { follows } from "../../table/editions.ts";
import { type PlayerId, playerOf, present, roundFrom } from "../../table/table.ts";
import {
  type BowlTable,
  bankerOf,
  type Schedule,
  setOf,
  stakers,
  stakesAreCalled,
  undecided,
  unstaked,
} from "./round.ts";
import { usualMatch } from "./rules.ts";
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

/** Passes a bank against which nobody will stake, and asks everyone afresh. True if the bank was passed. */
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

/** The limits double as the match enters its second third, and again for its last. */
const PARTS = 3;

/** A lap is one turn of the bank for everyone here. Where the bank does not go round, each round is a lap. */
function lapOf(table: BowlTable): { readonly rounds: number; readonly left: number } {
  const players = present(table);
  if (table.rules.bank !== "rotating" || setOf(table).pot || players.length < 2) return { rounds: 1, left: 1 };
  const yetToBank = players.filter(({ id }) => !table.play.banked.includes(id));
  return { rounds: players.length, left: Math.max(1, yetToBank.length) };
}

/** Finishes this lap, and adds as many more as fit in the table's length. Stakes rise only between laps. */
function scheduleOf(table: BowlTable): Schedule {
  const { rounds, length = usualMatch(table.rules.set, table.chips).length } = table;
  const running = table.play.schedule && rounds < table.play.schedule.last ? table.play.schedule : undefined;
  const start = running?.start ?? rounds;
  // A last round that has been announced stays the last, and latecomers cannot draw a match out for ever.
  if (running && rounds > start && (rounds + 1 === running.last || rounds >= start + length)) return running;

  const lap = lapOf(table);
  const lapEnd = rounds + lap.left;
  const last = lapEnd + lap.rounds * Math.max(0, Math.floor((start + length - lapEnd) / lap.rounds));
  const rises = running?.rises.filter((round) => round <= rounds) ?? [];
  for (let round = lapEnd; round < last; round += lap.rounds) {
    if (Math.floor((PARTS * (round - start)) / (last - start)) > rises.length) rises.push(round);
  }
  return { start, last, rises };
}

/** Fits the match to those who are here now. Nothing changes under a stake that is down. */
export function reschedule(dealer: BowlDealer): void {
  const { table } = dealer;
  if (table.rules.stakes !== "rising" || stakers(table).length > 0) return;
  const schedule = scheduleOf(table);
  if (!same(schedule, table.play.schedule)) dealer.emit({ type: "schedule", schedule });
}
