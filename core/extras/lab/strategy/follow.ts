// A strategy's memory, as a fold over the log. Its player may bet otherwise, buy chips or take a throw back.
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import type { CasinoTable } from "../../../games/casino-craps/state.ts";
import { totalOf } from "../../../maths/dice.ts";
import { type Beat, facesOf, isThrow, type ThrowBeat } from "../../../table/beats.ts";
import { eventsOf, type Result, type Slip } from "../../../table/log.ts";
import { type BetId, type Player, type PlayerId, playerOf } from "../../../table/table.ts";
import { type Advice, advise } from "./advise.ts";
import { originOf } from "./bets.ts";
import type { Playable } from "./format.ts";
import { climbed, laddersOf } from "./ladders.ts";
import { RUNNING, type RunningName } from "./measures.ts";
import { BLANK_NOTES, endingOf, type Notes, type RuleView } from "./notes.ts";
import { type Acceptance, acceptanceOf, type RefusedBet } from "./refused.ts";

/** A strategy that one player follows, before one throw. */
export interface Following {
  readonly strategy: Playable;
  readonly player: PlayerId;
  readonly unit: number;
  readonly acceptance: Acceptance;
  readonly notes: Notes;
  /** The advice is worked out once for each throw: rules that count or look at a bet would answer otherwise again. */
  readonly advice: Advice;
  /** As it was before the last throw, for an undo. */
  readonly earlier: Following | null;
}

export function startFollowing(strategy: Playable, table: CasinoTable, player: Player, unit: number): Following {
  const advice = advise(strategy, { table, player, notes: BLANK_NOTES, unit });
  const acceptance = acceptanceOf(strategy, table.rules, unit);
  return { strategy, player: player.id, unit, acceptance, notes: BLANK_NOTES, advice, earlier: null };
}

export function followBeat(following: Following, beat: Beat<CasinoTable>): Following {
  const { strategy, unit, advice, earlier } = following;
  const { after: table, events } = beat;
  const player = playerOf(table, following.player);
  if (!player) return following;
  const advised = (notes: Notes): Following => ({
    ...following,
    notes,
    advice: advise(strategy, { table, player, notes, unit }),
  });
  if (isThrow(beat)) {
    const notes = noteThrow(strategy, beat, { table, player, notes: advice.notes, unit });
    return { ...advised(notes), earlier: following };
  }
  if (eventsOf(events, "undone").length > 0) return earlier ?? advised(BLANK_NOTES);
  return eventsOf(events, "rebuy").some((rebuy) => rebuy.player === player.id) ? advised(following.notes) : following;
}

/** `view` has the table after the throw, and the notes before it. */
function noteThrow(strategy: Playable, beat: ThrowBeat<CasinoTable>, view: RuleView): Notes {
  const { table, player, notes } = view;
  if (beat.throw.dice === "out") return notes;
  const layout = layoutOf(table.rules);
  const settled = new Map<BetId, Result>();
  let net = 0;
  for (const result of eventsOf(beat.events, "result")) {
    const id = result.bet ?? "";
    const bet = layout.get(id);
    if (!bet || result.player !== player.id) continue;
    settled.set(id, result).set(originOf(id, bet), result);
    net += result.net;
  }

  const total = totalOf(facesOf(beat));
  const ending = endingOf(beat.before.play, total);
  const running = { ...notes.running };
  for (const name of Object.keys(RUNNING) as RunningName[]) {
    running[name] = RUNNING[name].after(running[name], net, ending === "seven-out");
  }
  const hand = ending === "seven-out" ? [] : [...notes.hand, settled];
  const results = new Map([...notes.results, ...settled]);
  const noted: Notes = { ...notes, total, ending, settled, hand, results, running };
  return laddersOf(strategy, layout).reduce((so, laddered) => climbed(laddered, { ...view, notes: so }), noted);
}

/** The part of the advice that the player has yet to follow, or null for none. */
export function outstanding({ slip }: Advice, player: Player): Slip | null {
  const bets = Object.entries(slip?.bets ?? {}).filter(([id, amount]) => amount !== (player.bets[id] ?? 0));
  const after = { ...player.bets, ...slip?.bets };
  const calls = Object.entries(slip?.working ?? {}).filter(
    ([id, working]) => after[id] && working !== (player.working[id] ?? null),
  );
  if (bets.length + calls.length === 0) return null;
  return { bets: Object.fromEntries(bets), working: Object.fromEntries(calls) };
}

export type StrategyEnd =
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
