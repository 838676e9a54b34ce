import { THROWS } from "../../../../games/casino-craps/settle.ts";
import { type CasinoRules, type Situation, situationAfter } from "../../../../games/casino-craps/state.ts";
import { situationKey, situationsOf, type Thrown, thrownIn } from "../../strategy/situations.ts";
import type { Spot, Spots } from "../../strategy/spot.ts";
import { type BetTerms, type Payout, termsOf } from "./payments.ts";

/** All that one throw does in one phase. */
export interface ThrowEffect extends Thrown {
  readonly payouts: readonly { readonly spot: Spot; readonly payout: Payout }[];
  readonly trips: readonly { readonly from: Spot; readonly to: Spot }[];
  /** The index of the next phase. */
  readonly next: number;
}

/** A kind of situation, laid out for one strategy's spots. */
export interface Phase {
  readonly index: number;
  readonly situation: Situation;
  /** By each spot's index. */
  readonly terms: readonly BetTerms[];
  /** In the order of `THROWS`. */
  readonly effects: readonly ThrowEffect[];
}

/** Every phase. A session starts in the first. */
export function phasesOf(rules: CasinoRules, spots: Spots): Phase[] {
  const situations = situationsOf(rules.crapless);
  const [keys, all] = [[...situations.keys()], [...spots.values()]];
  return [...situations.values()].map((situation, index) => {
    const terms = all.map(({ id, bet }) => termsOf(rules, situation, id, bet));
    const effects = THROWS.map((dice, thrown): ThrowEffect => {
      const { total, ending } = thrownIn(situation, dice);
      const touched = all.flatMap((spot) => {
        const payout = terms[spot.index]?.payouts[thrown];
        return payout ? [{ spot, payout }] : [];
      });
      const trips = touched.flatMap(({ spot: from, payout }) => {
        const to = spots.get(payout.to ?? "");
        return to ? [{ from, to }] : [];
      });
      const payouts = touched.filter(({ payout }) => payout.to === null);
      const next = keys.indexOf(situationKey(situationAfter(situation, total, rules.crapless)));
      return { total, ending, payouts, trips, next };
    });
    return { index, situation, terms, effects };
  });
}
