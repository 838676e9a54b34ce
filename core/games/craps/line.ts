import type { Faces } from "../../maths/dice.ts";
import { refuse } from "../../refusal.ts";
import { passOver } from "../../table/clock.ts";
import type { Dealer, Game } from "../../table/game.ts";
import type { Event } from "../../table/log.ts";
import { isPresent, nextPresent, type PlayerId, playerOf, type Table, withPlay, withTally } from "../../table/table.ts";

/** The game of craps itself, which the casino's bets ride on too. */
export interface Line {
  readonly point: number | null;
  readonly shooter: PlayerId | null;
  /** Who threw this game's come-out, and so wins or loses it. */
  readonly owner: PlayerId | null;
}

type LineEvent =
  | { readonly type: "point"; readonly point: number; readonly owner: PlayerId }
  | { readonly type: "decided"; readonly owner: PlayerId; readonly won: boolean }
  | { readonly type: "shooter"; readonly player: PlayerId | null };

declare module "../../table/log.ts" {
  interface GameEvents {
    line: LineEvent;
  }
}

export const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

/** How many of the 36 throws make this total. */
export const waysToRoll = (total: number): number => 6 - Math.abs(total - 7);

/** One pair of faces that makes this total, for where any would do. */
export const facesMaking = (total: number): Faces => [Math.floor(total / 2), Math.ceil(total / 2)];

export function verdictOf(point: number | null, total: number, crapless = false): "win" | "lose" | "point" | null {
  if (point !== null) {
    if (total === point) return "win";
    return total === 7 ? "lose" : null;
  }
  if (total === 7) return "win";
  if (crapless) return "point";
  if (total === 11) return "win";
  return [2, 3, 12].includes(total) ? "lose" : "point";
}

export function applyToLine<R, P extends Line>(table: Table<R, P>, event: Event): Table<R, P> {
  const change = (line: Partial<Line>): Table<R, P> => withPlay(table, line as Partial<P>);
  switch (event.type) {
    case "point":
      return change({ point: event.point, owner: event.owner });
    case "decided":
      return withTally(change({ point: null, owner: null }), event.owner, event.won);
    case "shooter":
      return change({ shooter: event.player });
    default:
      return table;
  }
}

export function shooterOf({ play }: Table<unknown, Line>): PlayerId {
  if (play.shooter === null) throw new Error("Nobody holds the dice");
  return play.shooter;
}

/** Sets the point or decides the game. Returns the decision, if there is one. */
export function moveLine(
  dealer: Dealer<unknown, Line>,
  total: number,
  crapless = false,
): { owner: PlayerId; won: boolean } | null {
  const owner = dealer.table.play.owner ?? shooterOf(dealer.table);
  const verdict = verdictOf(dealer.table.play.point, total, crapless);
  if (verdict === "point") dealer.emit({ type: "point", point: total, owner });
  if (verdict === "point" || verdict === null) return null;
  const decision = { owner, won: verdict === "win" };
  dealer.emit({ type: "decided", ...decision });
  dealer.emit({ type: "round-over" });
  return decision;
}

export function passDice(dealer: Dealer<unknown, Line>): void {
  const { shooter } = dealer.table.play;
  const player = nextPresent(dealer.table, shooter);
  if (player !== shooter) dealer.emit({ type: "shooter", player });
}

/** All that plain craps and the casino have in common: who holds the dice, and when they pass. */
export const LINE_GAME = {
  diceCount: 2,
  seatsComputers: false,
  start: { point: null, shooter: null, owner: null },
  allowsDieOut: () => false,
  turn: ({ play: { point, shooter } }) => ({
    stage: point ? "point" : "come-out",
    thrower: shooter,
    point,
    banker: null,
  }),
  awaited: ({ play: { shooter } }) => (shooter === null ? null : { key: shooter, players: [shooter], timed: true }),

  /** With no shooter everyone is away, and the dice go to whoever reaches for them. */
  refuseThrow(table, player) {
    const shooter = playerOf(table, table.play.shooter);
    return shooter && shooter.id !== player.id ? refuse("notYourTurn", { name: shooter.name }) : undefined;
  },
  timeOut(dealer) {
    if (passOver(dealer, shooterOf(dealer.table)) === "excused") passDice(dealer);
  },
  carryOn(dealer) {
    if (!isPresent(playerOf(dealer.table, dealer.table.play.shooter))) passDice(dealer);
  },
} satisfies Partial<Game<unknown, Line>>;
