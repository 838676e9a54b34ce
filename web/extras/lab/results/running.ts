import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Figures } from "../../../../core/extras/lab/figures/figures.ts";
import { run } from "../../../../core/extras/lab/run.ts";
import type { Setup } from "../../../../core/extras/lab/setup.ts";
import type { Experiment } from "../../../../core/extras/lab/simulator/batch.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { type JobResult, Thread } from "../../../../core/extras/lab/threads.ts";

/** Figures are redrawn often enough to look alive, and seldom enough to leave the page free. */
const SHOW_EVERY_MS = 200;

/** The figures of an experiment, as far as it has been played. */
export interface Findings {
  readonly experiment: Experiment;
  readonly figures: readonly Figures[];
  readonly hasHourly: boolean;
  readonly sessions: number;
}

function startThread(stopped: AbortSignal): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  const thread = new Thread((job) => worker.postMessage(job));
  worker.onmessage = ({ data }: MessageEvent<JobResult>) => thread.answer(data);
  worker.onerror = ({ message }) => thread.fail(new Error(message));
  stopped.addEventListener("abort", () => {
    worker.terminate();
    thread.fail(stopped.reason);
  });
  return thread;
}

/** Plays one experiment at a time. Its workers stay from one to the next, so that a change shows at once. */
export class Running {
  /** The last experiment's figures stay until the next has some, so that the page does not jump. */
  readonly findings = signal<Findings | null>(null);
  readonly state = signal<"playing" | "done" | "cancelled" | "failed">("playing");
  readonly #workers: number;
  #pool: { readonly threads: readonly Thread[]; readonly life: AbortController } | undefined;
  #current: symbol | undefined;

  constructor(workers: number) {
    this.#workers = workers;
  }

  async start(experiment: Experiment): Promise<void> {
    const own = Symbol();
    this.#current = own;
    this.state.value = "playing";
    try {
      let shownAt = -Infinity;
      for await (const { sessions, hasHourly, figures } of run(experiment, this.#threads())) {
        if (this.#current !== own) return;
        if (sessions < experiment.sessions && performance.now() - shownAt < SHOW_EVERY_MS) continue;
        this.findings.value = { experiment, hasHourly, sessions, figures: figures() };
        if (hasHourly) shownAt = performance.now();
      }
      this.state.value = "done";
    } catch {
      if (this.#current === own) this.#end("failed");
    }
  }

  /** The figures so far, if they are of this experiment. */
  findingsOf(experiment: Experiment): Findings | null {
    const findings = this.findings.value;
    return findings && keyOf(findings.experiment) === keyOf(experiment) ? { ...findings, experiment } : null;
  }

  /** Plays nothing, with the workers ready. */
  wait(): void {
    this.#current = undefined;
    this.#threads();
  }

  /** Stops playing, and ends the workers. */
  cancel(): void {
    this.#end("cancelled");
  }

  #threads(): readonly Thread[] {
    const life = new AbortController();
    this.#pool ??= { life, threads: Array.from({ length: this.#workers }, () => startThread(life.signal)) };
    return this.#pool.threads;
  }

  #end(state: "cancelled" | "failed"): void {
    this.#pool?.life.abort();
    this.#pool = this.#current = undefined;
    this.state.value = state;
  }
}

/** Experiments that differ only in the question have the same figures. */
const keyOf = (experiment: Experiment | null): string => JSON.stringify({ ...experiment, ask: null });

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
  const experiment = strategy && { ...setup, strategies: [{ name: "", rules: strategy.rules }] };
  const running = useRunning(experiment, 1);
  const findings = experiment && running.findingsOf(experiment);
  const figures = findings?.figures[0];
  return figures ? { ...figures, hourly: findings?.hasHourly ? figures.hourly : undefined } : null;
}

export type FiguresSoFar = Omit<Figures, "hourly"> & { readonly hourly: number | null | undefined };
