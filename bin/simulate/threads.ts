import { parentPort, Worker } from "node:worker_threads";
import { Thread } from "../../core/lab/run.ts";
import { type Batch, batchPlayer, type Rows } from "../../core/lab/simulator/batch.ts";

/** Each runs `program`, the command itself, which then calls `answerBatches`. */
export function startThreads(program: URL, length: number): { threads: Thread[]; stop(): Promise<unknown> } {
  const workers = Array.from({ length }, () => new Worker(program));
  const threads = workers.map((worker) => {
    const thread = new Thread((batch) => worker.postMessage(batch));
    worker.on("message", (rows: Rows) => thread.answer(rows)).on("error", (error) => thread.fail(error));
    return thread;
  });
  return { threads, stop: () => Promise.all(workers.map((worker) => worker.terminate())) };
}

export function answerBatches(): void {
  const play = batchPlayer();
  parentPort?.on("message", (batch: Batch) => {
    const rows = play(batch);
    parentPort?.postMessage(
      rows,
      rows.map(({ buffer }) => buffer),
    );
  });
}
