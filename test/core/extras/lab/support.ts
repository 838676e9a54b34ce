import { simulate } from "../../../../core/extras/lab/index.ts";
import { presetNamed } from "../../../../core/extras/lab/presets/index.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { replay } from "../../../../core/extras/lab/replay.ts";
import { USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import { checkStrategy } from "../../../../core/extras/lab/steps/read.ts";
import { walk } from "../../../../core/extras/lab/walk.ts";

/** A preset by its name, or a strategy of these rules. */
export function strategyOf(rules) {
  const strategy = typeof rules === "string" ? presetNamed(rules) : checkStrategy({ name: "test", rules });
  if (!strategy || isProblem(strategy)) throw new Error(`No strategy: ${JSON.stringify(strategy)}`);
  return strategy;
}

export const stakesOf = ({ chips = 1000, ...rules } = {}) => ({
  chips,
  rules: { ...USUAL_SETUP.rules, min: 10, ...rules },
});

/** Throws are written as "34 66". */
export const diceOf = (throws) => throws.split(" ").map((faces) => [...faces].map(Number));

export const simulated = (strategy, stakes, throws) => replay(strategy, stakes, { throws, faceless: null });

export const walked = (strategy, stakes, throws) => [...walk(strategy, stakes, throws)];

export const worthIn = (session) => session.map(({ player }) => player.handed + player.net);

export function figuresOf(named, options = {}) {
  return simulate(named.map(strategyOf), { chips: 1000, min: 10, throws: 100, seed: "test", ...options });
}

export const bet = (on, amount = 1, more = {}) => ({ do: "bet", on: on.split(" "), amount, ...more });
