import { type Batch, batchPlayer } from "../../../core/lab/simulator/batch.ts";

const play = batchPlayer();

addEventListener("message", ({ data }: MessageEvent<Batch>) => {
  const rows = play(data);
  postMessage(rows, { transfer: rows.map(({ buffer }) => buffer) });
});
