// What a plan says beyond the strategy's own sentences. It is found by playing the strategy, so any strategy has one.

import type { BetId } from "../../../table/table.ts";
import { MOST } from "../limits.ts";
import { type Stakes, USUAL_SETUP } from "../setup.ts";
import type { Playable } from "../strategy/format.ts";
import { readsRack } from "../strategy/reads.ts";
import { acceptanceOf } from "../strategy/refused.ts";
import { type HitPayout, payoutsOf } from "./payouts.ts";
import { type DealerRequest, isSelfService, requestsIn } from "./requests.ts";
import { playedAsWritten, throwsOf } from "./session.ts";

export interface Plan {
  /** The bets that a player sets down without a word. */
  readonly selfService: readonly BetId[];
  readonly requests: readonly DealerRequest[];
  readonly payouts: readonly HitPayout[];
}

/** Enough to meet every point and the usual steps. The dice are fixed, so that a plan is the same for everyone. */
const SAMPLE = { seed: "plan", sessions: 6, throws: 80 };

export function planOf(strategy: Playable, { chips, rules }: Stakes): Plan {
  const setup = { ...USUAL_SETUP, ...SAMPLE, rules, chips: readsRack(strategy) ? chips : MOST.chips };
  const sessions = Array.from({ length: SAMPLE.sessions }, (_, session) => throwsOf(setup, session));
  const played = sessions.flatMap((throws) => [...playedAsWritten(strategy, setup, throws)]);
  const { taken } = acceptanceOf(strategy, rules, rules.min);
  return {
    selfService: [...taken].filter(isSelfService),
    requests: requestsIn(played),
    payouts: payoutsOf(rules, taken, played),
  };
}
