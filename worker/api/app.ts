import { OpenAPIHono } from "@hono/zod-openapi";
import { readId } from "../../core/protocol/id.ts";
import type { Refusal } from "../../core/refusal.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import { explainFailure, refusalResponse } from "../table/failure.ts";
import { serveCookie } from "./cookie.ts";
import { API_HEADERS, PREFLIGHT_HEADERS } from "./headers.ts";
import { serveMoves } from "./moves.ts";
import { servePage } from "./page.ts";
import { serveReads } from "./reads.ts";
import { serveDeletions, serveRooms } from "./rooms.ts";
import type { App } from "./route.ts";
import { serveSite } from "./site.ts";
import { serveTables } from "./tables.ts";

export const app: App = new OpenAPIHono({ strict: false });

serveTables(app);
serveMoves(app);
serveReads(app);
serveRooms(app);
serveCookie(app);
serveDeletions(app);
serveSite(app);

app.options("/api/*", () => new Response(null, { status: 204, headers: PREFLIGHT_HEADERS }));

app.notFound((call) => {
  const isPage = ["GET", "HEAD"].includes(call.req.method) && !/^\/(api|assets)(\/|$)/.test(call.req.path);
  return isPage ? servePage(call) : refused(refuse("noRoute"));
});

app.onError((error, call) => {
  if (error instanceof Refused) return refused(error.cause);
  return refused(explainFailure(error, readId(call.req.path.split("/")[3] ?? "")));
});

// Hono builds its router at the first match. Start-up has CPU time to spare for that, and a request has not.
app.router.match("GET", "/");

function refused(refusal: Refusal): Response {
  const response = refusalResponse(refusal);
  for (const [name, value] of Object.entries(API_HEADERS)) response.headers.set(name, value);
  return response;
}
