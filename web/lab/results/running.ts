import { signal } from "@preact/signals";
import type { Figures } from "../../../core/lab/figures/tally.ts";
import { run, Thread } from "../../../core/lab/run.ts";
import type { Experiment, Rows } from "../../../core/lab/simulator/batch.ts";

/** Often enough to look alive, and seldom enough to leave the page free. */
const SHOW_EVERY_MS = 200;

/** The figures of an experiment, as far as it has been played. */
export interface Findings {
  readonly experiment: Experiment;
  readonly figures: readonly Figures[];
}

function startThread(stopped: AbortSignal): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  const thread = new Thread((batch) => worker.postMessage(batch));
  worker.onmessage = ({ data }: MessageEvent<Rows>) => thread.answer(data);
  worker.onerror = ({ message }) => thread.fail(new Error(message));
  stopped.addEventListener("abort", () => {
    worker.terminate();
    thread.fail(stopped.reason);
  });
  return thread;
}

/** Plays one experiment at a time, on a worker for each core. */
export class Running {
  /** Those of the last experiment stay until the next has some, so that the page does not jump. */
  readonly findings = signal<Findings | null>(null);
  readonly sessions = signal(0);
  readonly state = signal<"playing" | "done" | "cancelled" | "failed">("playing");
  #run = new AbortController();

  async start(experiment: Experiment): Promise<void> {
    this.#run.abort();
    const own = new AbortController();
    this.#run = own;
    this.state.value = "playing";
    this.sessions.value = 0;
    try {
      const threads = Array.from({ length: navigator.hardwareConcurrency }, () => startThread(own.signal));
      let shownAt = -Infinity;
      for await (const { sessions, figures } of run(experiment, threads)) {
        if (own.signal.aborted) return;
        if (sessions < experiment.sessions && performance.now() - shownAt < SHOW_EVERY_MS) continue;
        this.findings.value = { experiment, figures: figures() };
        this.sessions.value = sessions;
        shownAt = performance.now();
      }
      this.state.value = "done";
    } catch {
      if (!own.signal.aborted) this.state.value = "failed";
    } finally {
      own.abort();
    }
  }

  cancel(): void {
    this.#run.abort();
    this.state.value = "cancelled";
  }
}
