// The built Worker, wrapped to count what Cloudflare bills, on a clock that the benchmark moves.
import worker, { TableObject as Unmetered } from "../../dist/worker/index.js";

export { RoomObject } from "../../dist/worker/index.js";

// So far ahead that the runtime rings no alarm by itself.
let now = Date.UTC(2100, 0, 1);
Date.now = () => now;

const bill = { requests: 0, alarmsRung: 0, alarmsSet: 0, rowsWritten: 0, rowsRead: 0, bytes: 0 };
const cursors = [];

function spy(object, method, notice) {
  const original = object[method].bind(object);
  object[method] = (...args) => {
    const result = original(...args);
    notice(result);
    return result;
  };
}

export class TableObject extends Unmetered {
  constructor(ctx, env) {
    super(ctx, env);
    spy(ctx.storage.sql, "exec", (cursor) => cursors.push(cursor));
    spy(ctx.storage, "setAlarm", () => bill.alarmsSet++);
  }

  /** Lets time go by, ringing each alarm as it falls due. Gives the bill so far. */
  async pass(ms) {
    const until = now + ms;
    for (let due = await this.ctx.storage.getAlarm(); due && due <= until; due = await this.ctx.storage.getAlarm()) {
      now = due;
      bill.alarmsRung++;
      await this.ctx.storage.deleteAlarm();
      this.alarm();
    }
    now = until;
    for (const { rowsWritten, rowsRead } of cursors.splice(0)) {
      bill.rowsWritten += rowsWritten;
      bill.rowsRead += rowsRead;
    }
    return { ...bill, bytes: this.ctx.storage.sql.databaseSize };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, id, ms] = /\/pass\/(\w+)\/(\d+)$/.exec(request.url) ?? [];
    if (id) return Response.json(await env.TABLES.getByName(id).pass(Number(ms)));
    bill.requests++;
    return worker.fetch(request, env, ctx);
  },
};
