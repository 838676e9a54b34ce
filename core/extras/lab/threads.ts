// The work that an experiment hands out, and the two ends of a thread that does it.
import type { Setup } from "./setup.ts";
import { type Batch, batchPlayer, type Rows } from "./simulator/batch.ts";
import { type Hourly, hourlyOf } from "./simulator/hourly.ts";
import type { Playable } from "./strategy/format.ts";

export type Job = Batch | (Pick<Setup, "rules" | "pace"> & { readonly strategy: Playable });

/** A batch's rows, or a strategy's cost of an hour. */
export interface JobResult {
  readonly rows: Rows;
  readonly hourly: Hourly | null;
}

/** What runs inside a thread. */
export function jobDoer(): (job: Job) => JobResult {
  const play = batchPlayer();
  return (job) =>
    "experiment" in job
      ? { rows: play(job), hourly: null }
      : { rows: [], hourly: hourlyOf(job.strategy, job.rules, job.pace) };
}

/** Hands jobs to a worker, which answers them in the order in which they were sent. */
export class Thread {
  readonly #send: (job: Job) => void;
  readonly #waiting: { resolve(result: JobResult): void; reject(error: unknown): void }[] = [];
  #failure: Error | undefined;

  constructor(send: (job: Job) => void) {
    this.#send = send;
  }

  /** How many jobs are unanswered. */
  get load(): number {
    return this.#waiting.length;
  }

  do(job: Job): Promise<JobResult> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#send(job);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  answer(result: JobResult): void {
    this.#waiting.shift()?.resolve(result);
  }

  fail(error: Error): void {
    this.#failure = error;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}

/** Does jobs on the caller's thread. Each job waits for a timer, so that other timers and sockets are served. */
export function thisThread(): Thread {
  const work = jobDoer();
  let last = Promise.resolve();
  const thread: Thread = new Thread((job) => {
    last = last
      .then(() => new Promise((resume) => setTimeout(resume)))
      .then(() => thread.answer(work(job)))
      .catch((error) => thread.fail(error));
  });
  return thread;
}
