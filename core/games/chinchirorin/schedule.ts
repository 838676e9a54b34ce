// A match of rising stakes: how long it is, and when its limits double.
import { same } from "../../maths/same.ts";
import { present } from "../../table/table.ts";
import { type BowlTable, type Schedule, setOf, stakers } from "./round.ts";
import { usualMatch } from "./rules.ts";
import type { BowlDealer } from "./stakes.ts";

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
