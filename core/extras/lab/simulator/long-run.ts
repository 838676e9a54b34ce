// A strategy on a rack that never runs short is a Markov chain, and a small one can be solved.
import { THROWS } from "../../../games/casino-craps/settle.ts";
import type { Stakes } from "../setup.ts";
import type { Playable } from "../strategy/format.ts";
import { START, StateGraph } from "./graph.ts";
import type { ThrowAccount } from "./interpreter/bankroll.ts";
import { Interpreter } from "./interpreter/index.ts";
import { ENDLESS_CHIPS } from "./simulator.ts";

const SOLVED_BYTES = 8_000_000;
const MOST_WORK = 50_000_000;
const SETTLED = 1e-13;

/** This share stays where it is in each round, or a strategy that counts throws round a cycle would never settle. */
const STAYING = 0.25;

type Measure = (account: ThrowAccount) => number;

/** A throw from one state to another, with its chance. */
interface Passage {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
  readonly value: number;
}

/** Every throw from every state that the strategy can come to, or null if they are too many. */
function passagesOf(strategy: Playable, rules: Stakes["rules"], measure: Measure): Passage[] | null {
  const interpreter = new Interpreter(strategy, rules);
  const graph = new StateGraph(interpreter.state, SOLVED_BYTES);
  const throws = [...new Set(graph.kinds)].map((kind) => ({
    thrown: graph.kinds.indexOf(kind),
    chance: graph.kinds.filter((each) => each === kind).length / THROWS.length,
  }));
  const passages: Passage[] = [];
  for (let from = START; from <= graph.nodeCount; from++) {
    for (const { thrown, chance } of throws) {
      graph.visit(from);
      const value = measure(interpreter.play(thrown, ENDLESS_CHIPS));
      const to = graph.here();
      if (!to) return null;
      passages.push({ from, to, chance, value });
    }
  }
  return passages;
}

/** Carries the chance of each state forward until it no longer changes. Null if that takes too long. */
function solved(passages: readonly Passage[]): number | null {
  let chances = new Float64Array((passages.at(-1)?.from ?? START) + 1).fill(1, START, START + 1);
  for (let work = 0; work < MOST_WORK; work += passages.length) {
    const next = chances.map((chance) => chance * STAYING);
    for (const { from, to, chance } of passages)
      (next[to] as number) += (chances[from] as number) * chance * (1 - STAYING);
    const isSettled = next.every((chance, node) => Math.abs(chance - (chances[node] as number)) < SETTLED);
    if (isSettled)
      return passages.reduce((sum, { from, chance, value }) => sum + (next[from] as number) * chance * value, 0);
    chances = next;
  }
  return null;
}

/** The exact mean of something a throw, in the long run. Null if the chain is too large to solve. */
export function longRunMean(strategy: Playable, rules: Stakes["rules"], measure: Measure): number | null {
  const passages = passagesOf(strategy, rules, measure);
  return passages && solved(passages);
}
