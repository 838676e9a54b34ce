// What a plan says beside each of a strategy's sentences. It is found by playing the strategy, so any strategy has one.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import type { BetId } from "../../../table/table.ts";
import { MOST } from "../limits.ts";
import { type Stakes, USUAL_SETUP } from "../setup.ts";
import type { StepChange } from "../steps/ladder.ts";
import { betsNamed, EVERY_BET } from "../strategy/bets.ts";
import type { Playable } from "../strategy/format.ts";
import { readsRack } from "../strategy/reads.ts";
import { acceptanceOf } from "../strategy/refused.ts";
import { asWritten, throwsOf, type WalkedThrow, walkSession } from "../walk.ts";
import { type HitPayout, payoutsOf } from "./payouts.ts";
import { commonest, type DealerRequest, isSelfService, requestsFor } from "./requests.ts";

/** A sentence is about a step, or else about what some rules do. */
interface Subject {
  readonly rules: readonly number[];
  readonly step?: StepChange;
}

interface PlanPart {
  readonly requests: readonly DealerRequest[];
  readonly payouts: readonly HitPayout[];
}

export interface Plan<Sentence> {
  /** The bets that a player sets down without a word. */
  readonly selfService: readonly BetId[];
  readonly parts: readonly (Sentence & PlanPart)[];
}

/** Enough to meet every point and the usual rungs. The dice are fixed, so that a plan is the same for everyone. */
const SAMPLE = { seed: "plan", sessions: 6, throws: 80 };

/** A card has room for so many requests under one sentence. */
const MOST_REQUESTS = 4;

function stepPart({ stakes, before, example }: StepChange, { rules }: Stakes): PlanPart {
  const spoken = (layout: Amounts): Amounts => (example ? { [example]: layout[example] ?? 0 } : layout);
  const made = Object.entries(stakes).map(([bet, amount]) => ({ bet, amount }));
  return {
    requests: requestsFor(spoken(before), spoken(stakes)),
    payouts: payoutsOf(rules, Object.keys(stakes), made),
  };
}

function rulesPart(places: readonly number[], bets: BetId[], played: WalkedThrow[], { rules }: Stakes): PlanPart {
  const throws = played.map(({ table, before, effects }) => {
    const own = effects.filter(({ rule }) => places.includes(rule));
    const made = own.filter((effect) => effect.did === "bet").filter(({ refusal }) => !refusal);
    const after = { ...before.bets, ...Object.fromEntries(made.map(({ bet, amount }) => [bet, amount])) };
    const calls = own.filter((effect) => effect.did === "call");
    return { asked: requestsFor(before.bets, after, calls), made: made.map((bet) => ({ ...bet, ...table.play })) };
  });
  const [asked, made] = [throws.flatMap((each) => each.asked), throws.flatMap((each) => each.made)];
  return { requests: commonest(asked, MOST_REQUESTS), payouts: payoutsOf(rules, bets, made) };
}

export function planOf<Sentence extends Subject>(
  strategy: Playable,
  stakes: Stakes,
  sentences: readonly Sentence[],
): Plan<Sentence> {
  const { chips, rules } = stakes;
  const setup = { ...USUAL_SETUP, ...SAMPLE, rules, chips: readsRack(strategy) ? chips : MOST.chips };
  const sessions = Array.from({ length: SAMPLE.sessions }, (_, session) => throwsOf(setup, session));
  const played = sessions.flatMap((throws) => asWritten(walkSession(strategy, setup, throws)));
  const { taken } = acceptanceOf(strategy, rules, rules.min);
  function partOf({ step, rules: places }: Subject): PlanPart {
    if (step) return stepPart(step, stakes);
    const named = strategy.rules.flatMap((rule, at) => (rule.do === "bet" && places.includes(at) ? rule.on : []));
    const bets = betsNamed(EVERY_BET, named).flatMap(([id]) => (taken.has(id) ? [id] : []));
    return rulesPart(places, bets, played, stakes);
  }
  return {
    selfService: [...taken].filter(isSelfService),
    parts: sentences.map((sentence) => ({ ...sentence, ...partOf(sentence) })),
  };
}
