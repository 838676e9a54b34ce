import { same } from "../maths/same.ts";
import { follows } from "./editions.ts";
import type { Awaited, Dealer, Game } from "./game.ts";
import { CLOCK, DAY_MS, ENTRIES_IN_A_LIFE, IDLE_DAYS, PATIENCE_MS, READING_MS, SHOWING_MS } from "./limits.ts";
import { isFinished, type Player, type PlayerId, peoplePresent, playerOf, type Table, type Wait } from "./table.ts";

export const deadlineOf = (table: Table): number | null => table.wait?.deadline ?? null;

export const hasClock = (table: Table<unknown>): boolean =>
  table.clock > 0 && (table.throws > 0 || !follows(table, "clockWaitsForFirstThrow"));

export const isOverdue = (table: Table, now: number): boolean => now >= (deadlineOf(table) ?? Infinity);

/** Someone who has held up the table for so long, with no clock to end the wait, that it is fair to go on without them. */
export function holdingUp(table: Table, isHostAsking: boolean, now: number): Player | undefined {
  const { wait } = table;
  const patience = isHostAsking ? CLOCK.usual * 1000 : PATIENCE_MS;
  return wait?.deadline === null ? table.players.find(({ id }) => now - (wait.on[id] ?? now) >= patience) : undefined;
}

/** When the table is deleted, if nothing more happens at it. */
export const expiryOf = (table: Table): number => table.time + IDLE_DAYS * DAY_MS;

/** The time until which a podium may be read without keeping anyone waiting. */
export function readingUntil({ podium, podiumTime }: Table<unknown>): number {
  return podium && podiumTime !== undefined ? podiumTime + READING_MS : -Infinity;
}

/** Marks a player whose time has run out. One who may only be reading the podium is excused, but not twice running. */
export function passOver(dealer: Dealer<unknown>, player: PlayerId): "excused" | "away" {
  const { table } = dealer;
  const isReading = table.podium && follows(table, "timeToReadPodium") && !playerOf(table, player)?.excused;
  const type = isReading ? "excused" : "away";
  dealer.emit({ type, player });
  return type;
}

/** Notes who is now waited for, and until when. `before` is the table before this entry. */
export function windClock(game: Game, dealer: Dealer, before: Table): void {
  const wait = waitAfter(game, before, dealer.table);
  if (!same(wait, before.wait)) dealer.emit({ type: "wait", wait });
}

function waitAfter(game: Game, before: Table, table: Table): Wait | null {
  const awaited = game.awaited(table);
  if (!awaited || !keepsSomeoneWaiting(table, awaited) || table.seq >= ENTRIES_IN_A_LIFE || isFinished(table))
    return null;

  const throws = table.throws - before.throws;
  const was = game.awaited(before);
  const running = throws === 0 && was?.key === awaited.key ? before.wait : null;
  const since = was?.task === awaited.task ? running?.on : undefined;
  const on = Object.fromEntries(awaited.players.map((id) => [id, since?.[id] ?? table.time]));
  if (!awaited.timed || !hasClock(table)) return { on, deadline: null };

  const showing = Math.min(throws * SHOWING_MS.each, SHOWING_MS.most);
  const deadline = running?.deadline ?? table.time + table.clock * 1000 + showing;
  // A short clock must not run out on someone who is not yet allowed to act.
  const afterHolding = (awaited.notBefore ?? -Infinity) + CLOCK.least * 1000;
  return { on, deadline: Math.max(deadline, afterHolding, readingUntil(table) + table.clock * 1000) };
}

function keepsSomeoneWaiting(table: Table, { players, timed }: Awaited): boolean {
  const here = peoplePresent(table);
  return here.length > 1 && (timed || here.some((player) => !players.includes(player.id)));
}
