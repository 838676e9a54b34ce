import { THROWS } from "../../games/casino-craps/settle.ts";
import { NEW_HAND, type Situation, situationAfter } from "../../games/casino-craps/state.ts";
import { totalOf } from "../../maths/dice.ts";
import type { Strategy } from "../strategy/format.ts";
import { isBonus, type Payout, payoutOf, type Trip, tripOf } from "./payments.ts";
import { termsOf } from "./seat.ts";
import { type Step, stepsOf, type Workings } from "./steps.ts";

/** All that one throw does in one scene. */
export interface Effect {
  readonly total: number;
  readonly payouts: readonly Payout[];
  readonly trips: readonly Trip[];
  readonly next: Scene;
}

/** The situations that the table's gates and a rule's conditions cannot tell apart. There are 9, or 13 if crapless. */
export interface Scene {
  readonly steps: readonly Step[];
  /** In the order of `THROWS`. */
  readonly effects: readonly Effect[];
}

/** Lays out every scene, and returns the first of a session. */
export function scenesOf(strategy: Strategy, felt: Workings): Scene {
  const { rules, spots } = felt;
  const scenes = new Map<string, Scene>();

  function sceneOf(situation: Situation): Scene {
    const key = `${situation.point} ${situation.fresh} ${situation.seen.length === 0}`;
    const known = scenes.get(key);
    if (known) return known;

    const terms = new Map([...spots].map(([id, spot]) => [id, termsOf(rules, situation, spots, spot)]));
    const effects: Effect[] = [];
    const scene = { steps: stepsOf(strategy, felt, situation, terms), effects };
    scenes.set(key, scene);
    const plain = [...terms.values()].filter(({ spot }) => !isBonus(spot));
    for (const dice of THROWS) {
      const total = totalOf(dice);
      effects.push({
        total,
        payouts: plain.flatMap(({ spot, lot }) => payoutOf(rules, situation, spot, lot, dice)),
        trips: plain.flatMap(({ spot }) => tripOf(spots, situation, spot, dice)),
        next: sceneOf(situationAfter(situation, total, rules.crapless)),
      });
    }
    return scene;
  }

  return sceneOf({ ...NEW_HAND, point: null });
}
