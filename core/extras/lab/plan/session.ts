import { THROWS } from "../../../games/casino-craps/settle.ts";
import type { CasinoTable } from "../../../games/casino-craps/state.ts";
import type { Faces } from "../../../maths/dice.ts";
import { MOST } from "../limits.ts";
import type { Setup } from "../setup.ts";
import { SessionDice } from "../simulator/session-dice.ts";
import type { RuleEffect } from "../strategy/advise.ts";
import type { Playable } from "../strategy/format.ts";
import { type WalkedThrow, walk } from "../walk.ts";

/** The dice that the simulator throws in the session of this number, as far as a session can be walked. */
export function throwsOf({ seed, throws, shooters, rules }: Setup, session: number): Faces[] {
  const dice = new SessionDice(seed, MOST.steps);
  dice.start(session);
  const length = Math.min(shooters ? dice.lengthOf(shooters, rules.crapless) : throws, MOST.steps);
  return Array.from(dice.upTo(length).subarray(0, length), (place) => THROWS[place] ?? []);
}

export const leaves = (effects: readonly RuleEffect[]): boolean => effects.some(({ did }) => did === "stop");

const isShort = (effect: RuleEffect): boolean => effect.did === "bet" && effect.refusal?.reason === "shortRack";

/** Why a session is over, and the effect that ended it. `place` counts the throws before. */
export interface SessionEnd {
  readonly why: "time" | "goal" | "left" | "short";
  readonly place: number;
  readonly effect?: RuleEffect | undefined;
}

export interface WalkedSession {
  /** As in the simulator, play goes on past a bet that the rack cannot pay. */
  readonly throws: readonly WalkedThrow[];
  readonly ending: SessionEnd;
}

/** The table after so many throws. */
export function tableAt({ throws }: WalkedSession, place: number): CasinoTable {
  const table = throws[place]?.table ?? throws.at(-1)?.after;
  if (!table) throw new Error("A session has at least one throw");
  return table;
}

function endingOf(throws: readonly WalkedThrow[], { chips, goal = Infinity }: Setup): SessionEnd {
  const short = throws.findIndex(({ effects }) => effects.some(isShort));
  if (short >= 0) return { why: "short", place: short, effect: throws[short]?.effects.find(isShort) };
  const place = throws.length;
  if (chips + (throws.at(-1)?.player.net ?? 0) >= goal) return { why: "goal", place };
  const effect = throws.flatMap(({ effects }) => effects).find(({ did }) => did === "stop");
  return { why: effect ? "left" : "time", place, effect };
}

export function walkSession(strategy: Playable, setup: Setup, dice: readonly Faces[]): WalkedSession {
  const throws: WalkedThrow[] = [];
  for (const played of walk(strategy, setup, dice.slice(0, MOST.steps))) {
    throws.push(played);
    // A strategy that leaves has first to see its line and come bets settled.
    if (played.following.advice.notes.stopped && Object.keys(played.player.bets).length === 0) break;
  }
  return { throws, ending: endingOf(throws, setup) };
}

/** A session for as long as the strategy is played as written: until it leaves, or cannot pay for a bet. */
export const asWritten = ({ throws, ending }: WalkedSession): WalkedThrow[] =>
  throws.slice(0, ending.place).filter(({ following }) => !following.notes.stopped);
