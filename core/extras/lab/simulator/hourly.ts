// What a strategy costs a throw in the long run, on a rack that never runs short.

import { THROWS } from "../../../games/casino-craps/settle.ts";
import { Moments } from "../../../maths/error.ts";
import { SeededDice } from "../../../maths/seeded-dice.ts";
import type { Stakes } from "../setup.ts";
import { betsNamed, EVERY_BET } from "../strategy/bets.ts";
import type { Playable } from "../strategy/format.ts";
import { isSteady, partsOf } from "../strategy/reads.ts";
import { longRunMean } from "./long-run.ts";
import { ENDLESS_CHIPS, Simulator } from "./simulator.ts";

export interface Hourly {
  readonly hourly: number | null;
  /** Half a 95% interval. It is 0 for an exact figure. */
  readonly hourlyError: number | null;
  readonly whyNoHourly: "unsteady" | "rareHands" | "noBets" | null;
}

/** The work that is spent on one strategy goes by its size: the bets that its rules name, each time that they do. */
const sizeOf = ({ rules }: Playable): number =>
  rules.reduce((size, rule) => size + (rule.do === "bet" ? betsNamed(EVERY_BET, rule.on).length : 1), 0);

const LARGEST_SOLVED = 100;
const SAMPLES = 25;
const WORK_A_SAMPLE = 160_000;
const THROWS_A_SAMPLE = { least: 40, most: 20_000 };

function exactCost(strategy: Playable, rules: Stakes["rules"]): number | null {
  if (sizeOf(strategy) > LARGEST_SOLVED) return null;
  let sum = 0;
  for (const part of partsOf(strategy)) {
    const cost = longRunMean(part, rules, (account) => account.cost);
    if (cost === null) return null;
    sum += cost;
  }
  return sum;
}

function sampledCost(strategy: Playable, rules: Stakes["rules"]): Moments {
  const { least, most } = THROWS_A_SAMPLE;
  const throws = Math.max(least, Math.min(most, Math.round(WORK_A_SAMPLE / sizeOf(strategy))));
  const thrown = new SeededDice("hourly").fill(new Uint8Array(SAMPLES * throws), 0, THROWS.length);
  const [simulator, costs] = [new Simulator(strategy, rules), new Moments()];
  const { totals } = simulator;
  simulator.sit(ENDLESS_CHIPS);
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const before = totals.cost;
    simulator.play(thrown, sample * throws);
    costs.add((totals.cost - before) / throws);
  }
  return costs;
}

/** Below this cost a throw, a strategy has ceased to bet, and to call it free would mislead. */
const NO_COST = 1e-8;

/**
 * A sample with a wider error than this share of its mean is ruled by a few hands. Rarer hands that it never met may
 * then hold much of the cost, as they do when every win is pressed, and the mean is too low by more than its error.
 */
const MOST_ERROR = 0.05;

const noHourly = (whyNoHourly: Hourly["whyNoHourly"]): Hourly => ({ hourly: null, hourlyError: null, whyNoHourly });

/** The cost of `pace` throws, or the reason why there is no such figure. */
export function hourlyOf(strategy: Playable, rules: Stakes["rules"], pace: number): Hourly {
  if (!isSteady(strategy)) return noHourly("unsteady");
  const exact = exactCost(strategy, rules);
  const { mean, error } = exact === null ? sampledCost(strategy, rules) : { mean: exact, error: 0 };
  if (mean < NO_COST) return noHourly("noBets");
  if (error === null || error > MOST_ERROR * mean) return noHourly("rareHands");
  return { hourly: mean * pace, hourlyError: error * pace, whyNoHourly: null };
}
