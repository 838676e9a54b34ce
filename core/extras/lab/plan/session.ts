import { THROWS } from "../../../games/casino-craps/settle.ts";
import type { Faces } from "../../../maths/dice.ts";
import type { Setup } from "../setup.ts";
import { SessionDice } from "../simulator/session-dice.ts";
import type { RuleEffect } from "../strategy/advise.ts";
import type { Playable } from "../strategy/format.ts";
import { type WalkedThrow, walk } from "../walk.ts";

/** The table's own rules are slow, and nobody practises for longer than this. */
const MOST_THROWS = 300;

export function throwsOf({ seed, throws, shooters, rules }: Setup, session: number): Faces[] {
  const dice = new SessionDice(seed, MOST_THROWS);
  dice.start(session);
  const length = Math.min(shooters ? dice.lengthOf(shooters, rules.crapless) : throws, MOST_THROWS);
  return Array.from(dice.upTo(length).subarray(0, length), (place) => THROWS[place] ?? []);
}

export const leaves = (effects: readonly RuleEffect[]): boolean => effects.some(({ did }) => did === "stop");

const isShort = (effect: RuleEffect): boolean => effect.did === "bet" && effect.refusal?.reason === "shortRack";

/** A session for as long as the strategy is played as written: until it leaves, or cannot pay for a bet. */
export function* playedAsWritten(strategy: Playable, setup: Setup, throws: readonly Faces[]): Generator<WalkedThrow> {
  for (const played of walk(strategy, setup, throws)) {
    if (played.effects.some(isShort)) return;
    yield played;
    if (leaves(played.effects)) return;
  }
}
