// A strategy at a live table, where its player may bet otherwise, buy chips or take a throw back.
import type { CasinoTable } from "../../games/casino-craps/state.ts";
import type { Beat } from "../../table/beats.ts";
import { eventsOf, type Slip } from "../../table/log.ts";
import { type Player, type PlayerId, playerOf } from "../../table/table.ts";
import { type Advice, advise } from "./advise.ts";
import type { Strategy } from "./format.ts";
import { blankNotes, type Notes, noteThrow } from "./notes.ts";

export class Follower {
  readonly #strategy: Strategy;
  readonly #player: PlayerId;
  readonly #unit: number;
  /** For this throw. It is asked for once, since rules that count or look at a bet would answer otherwise again. */
  advice: Advice;
  #notes: Notes;
  /** The notes and advice of the earlier throws, for an undo. */
  readonly #earlier: [Notes, Advice][] = [];

  constructor(strategy: Strategy, table: CasinoTable, player: Player, unit: number) {
    this.#strategy = strategy;
    this.#player = player.id;
    this.#unit = unit;
    this.#notes = blankNotes(player);
    this.advice = advise(strategy, table, player, this.#notes, unit);
  }

  see({ throw: thrown, events, after }: Beat<CasinoTable>): void {
    const player = playerOf(after, this.#player);
    if (!player) return;
    if (thrown) {
      this.#earlier.push([this.#notes, this.advice]);
      this.#notes = noteThrow(this.#strategy, after.rules, player.id, this.advice.notes, events);
    } else if (eventsOf(events, "undone").length > 0) {
      const earlier = this.#earlier.pop();
      if (earlier) {
        [this.#notes, this.advice] = earlier;
        return;
      }
      this.#notes = blankNotes(player);
    } else if (!eventsOf(events, "rebuy").some((rebuy) => rebuy.player === player.id)) return;
    this.advice = advise(this.#strategy, after, player, this.#notes, this.#unit);
  }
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

/** Why a strategy has nothing more to play for, if it has not. */
export function endOf(advice: Advice, player: Player): "stopped" | "short" | null {
  if (Object.keys(player.bets).length > 0 || outstanding(advice, player)) return null;
  if (advice.notes.stopped) return "stopped";
  return advice.deeds.some((deed) => deed.did === "bet" && deed.refusal?.reason === "shortRack") ? "short" : null;
}
