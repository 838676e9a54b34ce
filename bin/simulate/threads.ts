import { parentPort, Worker } from "node:worker_threads";
import { type Job, type JobResult, jobDoer, Thread } from "../../core/extras/lab/threads.ts";

/** Starts worker threads. Each runs `program`, the command itself, which then calls `answerBatches`. */
export function startThreads(program: URL, length: number): { threads: Thread[]; stop(): Promise<unknown> } {
  const workers = Array.from({ length }, () => new Worker(program));
  const threads = workers.map((worker) => {
    const thread = new Thread((job) => worker.postMessage(job));
    worker.on("message", (result: JobResult) => thread.answer(result)).on("error", (error) => thread.fail(error));
    return thread;
  });
  return { threads, stop: () => Promise.all(workers.map((worker) => worker.terminate())) };
}

export function answerBatches(): void {
  const work = jobDoer();
  parentPort?.on("message", (job: Job) => {
    const result = work(job);
    parentPort?.postMessage(
      result,
      result.rows.map(({ buffer }) => buffer),
    );
  });
}
