// What a strategy costs a throw in the long run, on a rack that never runs short.

import { THROWS } from "../../../games/casino-craps/settle.ts";
import { Moments } from "../../../maths/error.ts";
import { SeededDice } from "../../../maths/seeded-dice.ts";
import type { Stakes } from "../setup.ts";
import { betsNamed, EVERY_BET } from "../strategy/bets.ts";
import type { Playable } from "../strategy/format.ts";
import { isSteady, partsOf } from "../strategy/reads.ts";
import { START, StateGraph } from "./graph.ts";
import type { ThrowAccount } from "./interpreter/bankroll.ts";
import { Interpreter } from "./interpreter/index.ts";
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

// On such a rack a strategy is a Markov chain, and a small one can be solved.
const SOLVED_BYTES = 10_000_000;
const MOST_WORK = 50_000_000;
const SETTLED = 1e-13;

/** The share that stays at its node in each round. Without it, a strategy that cycles would never settle. */
const STAYING = 0.25;

type Measure = (account: ThrowAccount) => number;

/** The nodes that a strategy can come to, from `START` on. */
interface Chain {
  /** Of each kind of throw. */
  readonly chances: readonly number[];
  /** The node that each kind of throw leads to, for one node after another. */
  readonly targets: readonly number[];
  /** The mean of the measure over one throw from each node. */
  readonly means: readonly number[];
}

/** Null if the strategy's states are too many. */
function chainOf(strategy: Playable, rules: Stakes["rules"], measure: Measure): Chain | null {
  const interpreter = new Interpreter(strategy, rules);
  const graph = new StateGraph(interpreter, SOLVED_BYTES);
  const kinds = [...new Set(graph.kinds)];
  const chances = kinds.map((kind) => graph.kinds.filter((each) => each === kind).length / THROWS.length);
  const throws = kinds.map((kind) => graph.kinds.indexOf(kind));
  const [targets, means]: [number[], number[]] = [[], []];
  for (let from = START; from <= graph.nodeCount; from++) {
    let mean = 0;
    for (const [kind, thrown] of throws.entries()) {
      graph.visit(from);
      mean += (chances[kind] as number) * measure(interpreter.play(thrown, ENDLESS_CHIPS));
      const to = graph.here();
      if (!to) return null;
      targets.push(to - START);
    }
    means.push(mean);
  }
  return { chances, targets, means };
}

/** Carries the share of time at each node forward until it no longer changes. Null if that takes too long. */
function solved({ chances, targets, means }: Chain): number | null {
  let shares = new Float64Array(means.length).fill(1, 0, 1);
  for (let work = 0; work < MOST_WORK; work += targets.length) {
    const next = new Float64Array(means.length);
    for (let node = 0, edge = 0; node < means.length; node++) {
      const share = shares[node] as number;
      (next[node] as number) += share * STAYING;
      for (const chance of chances) (next[targets[edge++] as number] as number) += share * chance * (1 - STAYING);
    }
    if (next.every((share, node) => Math.abs(share - (shares[node] as number)) < SETTLED))
      return means.reduce((sum, mean, node) => sum + mean * (next[node] as number), 0);
    shares = next;
  }
  return null;
}

/** The exact mean of something a throw, in the long run. Null if the chain is too large to solve. */
export function longRunMean(strategy: Playable, rules: Stakes["rules"], measure: Measure): number | null {
  const chain = chainOf(strategy, rules, measure);
  return chain && solved(chain);
}
