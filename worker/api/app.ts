import { OpenAPIHono } from "@hono/zod-openapi";
import { readId } from "../../core/protocol/id.ts";
import { type Refusal, Refused, refuse } from "../../core/refusal.ts";
import { explainFailure, refusalResponse } from "../table/failure.ts";
import { serveCookie } from "./cookie.ts";
import { API_HEADERS, PREFLIGHT_HEADERS } from "./headers.ts";
import { serveMoves } from "./moves.ts";
import { servePage } from "./page.ts";
import { serveReads } from "./reads.ts";
import { serveDeletions, serveRooms } from "./rooms.ts";
import { type App, answer, serve, withRetry } from "./route.ts";
import { HealthReply } from "./schemas.ts";
import { serveTables } from "./tables.ts";

/** No table can have this name, which is too short for an id. */
const HEALTH_OBJECT = "health";

export const app: App = new OpenAPIHono({ strict: false });

serveTables(app);
serveMoves(app);
serveReads(app);
serveRooms(app);
serveCookie(app);
serveDeletions(app);
serve(app, "health", {
  summary: "Check that storage can be reached",
  replies: { 200: ["It can.", HealthReply] },
  handle: async (call) => answer(await withRetry(call.env.TABLES, HEALTH_OBJECT, (object) => object.health())),
});
serve(app, "describe", {
  summary: "Read this description",
  replies: { 200: ["OpenAPI 3.1."] },
  handle: async () => answer(description),
});

// The description comes after every route, since it is of the routes so far.
app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
const info = { title: "Dicehall", version: "1", license: { name: "MIT", identifier: "MIT" } };
// Made at start-up, which has a second of CPU time where a request on the free plan has 10 ms.
const description = JSON.stringify(app.getOpenAPI31Document({ openapi: "3.1.0", info }));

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
