import { type Job, jobDoer } from "../../../../core/extras/lab/threads.ts";

const work = jobDoer();

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  const result = work(data);
  postMessage(result, { transfer: result.rows.map(({ buffer }) => buffer) });
});
