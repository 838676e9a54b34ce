// A strategy's memory, as a fold over the log. Its player may bet otherwise, buy chips or take a throw back.
import type { CasinoTable } from "../../../games/casino-craps/state.ts";
import { type Beat, isThrow } from "../../../table/beats.ts";
import { eventsOf, type Slip } from "../../../table/log.ts";
import { type Player, type PlayerId, playerOf } from "../../../table/table.ts";
import { type Advice, Adviser, changesIn, type Notes } from "./advise.ts";
import type { Playable } from "./format.ts";
import { type Acceptance, acceptanceOf, type RefusedBet } from "./refused.ts";

/** A strategy that one player follows, before one throw. */
export interface Following {
  readonly adviser: Adviser;
  readonly player: PlayerId;
  readonly acceptance: Acceptance;
  readonly notes: Notes;
  /** The advice is worked out once for each throw: rules that count or look at a bet would answer otherwise again. */
  readonly advice: Advice;
  /** As it was before the last throw, for an undo. */
  readonly earlier: Following | null;
}

export function startFollowing(strategy: Playable, table: CasinoTable, player: Player, unit: number): Following {
  const adviser = new Adviser(strategy, table, player, unit);
  const advice = adviser.advise(adviser.blank, table, player);
  const acceptance = acceptanceOf(strategy, table.rules, unit);
  return { adviser, player: player.id, acceptance, notes: adviser.blank, advice, earlier: null };
}

export function followBeat(following: Following, beat: Beat<CasinoTable>): Following {
  const { adviser, advice, earlier } = following;
  const { after: table, events } = beat;
  const player = playerOf(table, following.player);
  if (!player) return following;
  const advised = (notes: Notes): Following => ({ ...following, notes, advice: adviser.advise(notes, table, player) });
  if (isThrow(beat)) return { ...advised(adviser.notesAfter(advice.notes, beat, player)), earlier: following };
  if (eventsOf(events, "undone").length > 0) return earlier ?? advised(adviser.blank);
  return eventsOf(events, "rebuy").some((rebuy) => rebuy.player === player.id) ? advised(following.notes) : following;
}

/** The part of the advice that the player has yet to follow, or null for none. */
export const outstanding = ({ slip }: Advice, player: Player): Slip | null => slip && changesIn(slip, player);

type StrategyEnd =
  { readonly end: "stopped" | "short" } | { readonly end: "refused"; readonly refused: readonly RefusedBet[] };

/** Why a strategy has nothing more to play for, if it has not. */
export function endOf({ advice, acceptance: { refused, taken } }: Following, player: Player): StrategyEnd | null {
  if (Object.keys(player.bets).length > 0 || outstanding(advice, player)) return null;
  if (advice.notes.stopped) return { end: "stopped" };
  const reasons = advice.effects.map((effect) => effect.did === "bet" && effect.refusal?.reason);
  if (reasons.includes("shortRack")) return { end: "short" };
  // A ladder that has come to a rung below the minimum is never moved off it.
  const isStuck = taken.size === 0 || reasons.includes("belowMinimum");
  return isStuck && refused.length > 0 ? { end: "refused", refused } : null;
}
