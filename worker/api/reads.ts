import * as z from "zod";
import { refuse, reject } from "../../core/refusal.ts";
import { API_HEADERS } from "./headers.ts";
import { tokenIn } from "./input.ts";
import { type App, askTable, type Call, idOf, serve, withRetry } from "./route.ts";
import { LogReply, RecordReply, TableReply, TurnReply } from "./schemas.ts";

const Seq = z.string().regex(/^\d{1,15}$/, "must be an entry's number");
const AfterQuery = z.object({
  after: Seq.optional().describe("The last entry that the client has; 0 if left out."),
});
const AtQuery = z.object({
  at: z
    .string()
    .regex(/^([1-9]\d{0,14}|last-throw)$/, 'must be an entry\'s number or "last-throw"')
    .optional()
    .describe("The table as it stood after this entry, or just before a recent last throw."),
});

/** What anyone with the link may read. */
export function serveReads(app: App): void {
  serve(app, "readTable", {
    summary: "Read a table",
    query: AtQuery,
    replies: { 200: ["The table.", TableReply] },
    handle: async (call, { query: { at } }) => {
      const moment = at === undefined || at === "last-throw" ? at : Number(at);
      return askTable(call, (table) => table.read(moment));
    },
  });

  serve(app, "readTurn", {
    summary: "Read whose turn it is, and what this token may do",
    token: "optional",
    replies: { 200: ["The turn.", TurnReply] },
    handle: (call) => askTable(call, (table) => table.turn(tokenIn(call.req.raw))),
  });

  serve(app, "readLog", {
    summary: "Read a page of entries, oldest first",
    query: AfterQuery,
    replies: { 200: ["The page.", LogReply] },
    handle: (call, { query }) => askTable(call, (table) => table.log(Number(query.after ?? 0))),
  });

  serve(app, "follow", {
    summary: "Follow the table over a WebSocket",
    limit: "CONNECTING",
    query: AfterQuery,
    replies: { 101: ["Every entry after `after`, then each new one."] },
    handle: async (call, { query }) => {
      if (call.req.header("upgrade")?.toLowerCase() !== "websocket") reject(refuse("notASocket"));
      return relay(call, `/live?after=${query.after ?? 0}`, { upgrade: "websocket" });
    },
  });

  serve(app, "readRecord", {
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
