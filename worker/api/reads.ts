import { refuse, reject } from "../../core/refusal.ts";
import { API_HEADERS } from "./headers.ts";
import { tokenIn } from "./input.ts";
import { LogReply, RecordReply, TableReply, TurnReply } from "./replies.ts";
import { type App, askTable, type Call, idOf, serve, withRetry } from "./route.ts";
import { AfterQuery, AtQuery } from "./schemas.ts";

/** What anyone with the link may read. */
export function serveReads(app: App): void {
  serve(app, {
    name: "readTable",
    summary: "Read a table",
    query: AtQuery,
    replies: { 200: ["The table.", TableReply] },
    handle: async (call, { query: { at } }) => {
      const moment = at === undefined || at === "last-throw" ? at : Number(at);
      return askTable(call, (table) => table.read(moment));
    },
  });

  serve(app, {
    name: "readTurn",
    summary: "Read whose turn it is, and what this token may do",
    token: "optional",
    replies: { 200: ["The turn.", TurnReply] },
    handle: (call) => askTable(call, (table) => table.turn(tokenIn(call.req.raw))),
  });

  serve(app, {
    name: "readLog",
    summary: "Read a page of entries, oldest first",
    query: AfterQuery,
    replies: { 200: ["The page.", LogReply] },
    handle: (call, { query }) => askTable(call, (table) => table.log(Number(query.after ?? 0))),
  });

  serve(app, {
    name: "follow",
    summary: "Follow the table over a WebSocket",
    limit: "CONNECTING",
    query: AfterQuery,
    replies: { 101: ["Every entry after `after`, then each new one."] },
    handle: async (call, { query }) => {
      if (call.req.header("upgrade")?.toLowerCase() !== "websocket") reject(refuse("notASocket"));
      return relay(call, `/live?after=${query.after ?? 0}`, { upgrade: "websocket" });
    },
  });

  serve(app, {
    name: "readRecord",
    summary: "Download the whole table, to replay and check offline",
    replies: { 200: ["The record.", RecordReply] },
    handle: async (call) => {
      const response = await relay(call, "/record");
      const file = `dicehall-${idOf(call)}.json`;
      if (response.ok) response.headers.set("content-disposition", `attachment; filename="${file}"`);
      return response;
    },
  });
}

async function relay(call: Call, path: string, headers: Record<string, string> = {}): Promise<Response> {
  const response = await withRetry(call.env.TABLES, idOf(call), (table) =>
    table.fetch(`https://table${path}`, { headers }),
  );
  // The headers of an upgrade cannot be changed.
  if (response.webSocket) return response;
  const own = Object.fromEntries(response.headers);
  return new Response(response.body, {
    status: response.status,
    headers: { ...own, ...API_HEADERS, "content-type": "application/json" },
  });
}
