import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Figures } from "../../../../core/extras/lab/figures/figures.ts";
import type { Setup } from "../../../../core/extras/lab/setup.ts";
import type { Experiment } from "../../../../core/extras/lab/simulator/batch.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { Running } from "./running.ts";

/** Experiments that differ only in the question have the same figures. */
export const keyOf = (experiment: Experiment | null): string => JSON.stringify({ ...experiment, ask: null });

/** Plays the experiment, and again whenever it changes. */
export function useRunning(experiment: Experiment | null, workers: number): Running {
  const running = useMemo(() => new Running(workers), []);
  useEffect(() => () => running.cancel(), []);
  useLayoutEffect(() => {
    if (experiment) void running.start(experiment);
    else running.wait();
  }, [keyOf(experiment)]);
  return running;
}

/**
 * One strategy's figures, which fill in as it is played. After a change there are none until the next come.
 * `hourly` is undefined until it has been worked out.
 */
export function useFigures(strategy: Strategy | null, setup: Setup): FiguresSoFar | null {
  const strategies = strategy && [{ name: "", rules: strategy.rules }];
  const experiment = strategies && { ...setup, strategies };
  const findings = useRunning(experiment, 1).findings.value;
  const figures = findings && keyOf(findings.experiment) === keyOf(experiment) && findings.figures[0];
  return figures ? { ...figures, hourly: findings.hasHourly ? figures.hourly : undefined } : null;
}

export type FiguresSoFar = Omit<Figures, "hourly"> & { readonly hourly: number | null | undefined };
