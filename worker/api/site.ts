import { HealthReply } from "./replies.ts";
import { type App, answer, serve, withRetry } from "./route.ts";

/** No table can have this name, which is too short for an id. */
const HEALTH_OBJECT = "health";

/** What is about the server itself. It comes last, since the description is of the routes so far. */
export function serveSite(app: App): void {
  serve(
    app,
    { name: "health", summary: "Check that storage can be reached", replies: { 200: ["It can.", HealthReply] } },
    async (call) => answer(await withRetry(call.env.TABLES, HEALTH_OBJECT, (object) => object.health())),
  );
  serve(app, { name: "describe", summary: "Read this description", replies: { 200: ["OpenAPI 3.1."] } }, async () =>
    answer(description),
  );

  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  const info = { title: "Dicehall", version: "1", license: { name: "MIT", identifier: "MIT" } };
  // Made at start-up, which has a second of CPU time where a request on the free plan has 10 ms.
  const description = JSON.stringify(app.getOpenAPI31Document({ openapi: "3.1.0", info }));
}
