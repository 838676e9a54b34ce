// A strategy on a rack that never runs short is a Markov chain, and a small one can be solved.
import { THROWS } from "../../../games/casino-craps/settle.ts";
import type { Stakes } from "../setup.ts";
import type { Playable } from "../strategy/format.ts";
import { START, StateGraph } from "./graph.ts";
import type { ThrowAccount } from "./interpreter/bankroll.ts";
import { Interpreter } from "./interpreter/index.ts";
import { ENDLESS_CHIPS } from "./simulator.ts";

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
