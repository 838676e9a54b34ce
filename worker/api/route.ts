import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import * as z from "zod";
import { readId } from "../../core/protocol/id.ts";
import { ROUTES, type RouteName } from "../../core/protocol/routes.ts";
import { accepted, refuse, reject } from "../../core/refusal.ts";
import type { RoomObject } from "../room/object.ts";
import { isMarked, noRoom, noTable } from "../table/failure.ts";
import type { Reply, TableObject } from "../table/object.ts";
import { type AddressLimit, holdToLimit } from "./address-limits.ts";
import { API_HEADERS } from "./headers.ts";
import { parse, readJson, tokenIn } from "./input.ts";
import { RefusalReply } from "./replies.ts";

export type App = OpenAPIHono<{ Bindings: Env }>;
export type Call = Context<{ Bindings: Env }>;

export interface Route<Body, Query> {
  /** The key of the route's method and path in `ROUTES`. A generated client calls the route by this name. */
  readonly name: RouteName;
  readonly summary: string;
  readonly token?: "required" | "optional";
  readonly limit?: AddressLimit;
  readonly query?: z.ZodObject & z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  /** What each status means, and the schema of its body. */
  readonly replies: Readonly<Record<number, readonly [string, z.ZodType?]>>;
  handle(call: Call, input: { body: Body; query: Query }): Promise<Response>;
}

/**
 * Serves a route and documents it from one description. It does not use `app.openapi`, which refuses a body
 * without a JSON content type and has no cap on its size.
 */
export function serve<Body, Query>(app: App, route: Route<Body, Query>): void {
  app.openAPIRegistry.registerPath(describe(route));
  const [method, path] = ROUTES[route.name];
  app.on(method, path.replace(/\{(\w+)\}/g, ":$1"), async (call) => {
    const body = route.body && parse(route.body, await readJson(call.req.raw), "The body");
    const query = route.query && parse(route.query, call.req.query(), "The query");
    if (route.limit) await holdToLimit(call.env, route.limit, call.req.raw);
    return route.handle(call, { body: body as Body, query: query as Query });
  });
}

function describe(route: Route<unknown, unknown>): RouteConfig {
  const { name, summary, token, query, body, replies } = route;
  const [method, path] = ROUTES[name];
  const json = (schema: z.ZodType) => ({ content: { "application/json": { schema } } });
  const params = Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, param]) => [param, z.string()]));
  const responses = Object.entries({ ...replies, default: ["A refusal.", RefusalReply] as const });
  return {
    method: method.toLowerCase() as Lowercase<typeof method>,
    path,
    operationId: name,
    summary,
    security: [...(token ? [{ token: [] }] : []), ...(token === "required" ? [] : [{}])],
    request: {
      params: z.object(params),
      ...(query && { query }),
      ...(body && { body: { required: !body.safeParse({}).success, ...json(body) } }),
    },
    responses: Object.fromEntries(
      responses.map(([status, [description, schema]]) => [status, { description, ...(schema && json(schema)) }]),
    ),
  };
}

/** Made once: a response copies these faster than it checks a plain object's. */
const JSON_HEADERS = new Headers({ ...API_HEADERS, "content-type": "application/json" });

export function answer(reply: Reply, status = 200): Response {
  return new Response(accepted(reply), { status, headers: JSON_HEADERS });
}

export const idOf = (call: Call): string => readId(call.req.param("id") ?? "") ?? reject(noTable());

export const roomIdOf = (call: Call): string => readId(call.req.param("id") ?? "") ?? reject(noRoom());

export const tokenOf = (call: Call): string => tokenIn(call.req.raw) ?? reject(refuse("noToken"));

/** Answers with what the table in the address says to a question that is safe to repeat. */
export const askTable = async (call: Call, ask: Question<TableObject>): Promise<Response> =>
  answer(await withRetry(call.env.TABLES, idOf(call), ask));

export const askRoom = async (call: Call, ask: Question<RoomObject>): Promise<Response> =>
  answer(await withRetry(call.env.ROOMS, roomIdOf(call), ask));

type Question<Kind extends TableObject | RoomObject> = (stub: DurableObjectStub<Kind>) => Promise<Reply>;

/** For what is safe to repeat. A stub that has failed stays broken, so the second try takes a new one. */
export async function withRetry<Stub, T>(
  objects: { getByName(name: string): Stub },
  id: string,
  ask: (stub: Stub) => T,
): Promise<Awaited<T>> {
  try {
    return await ask(objects.getByName(id));
  } catch (error) {
    if (!isMarked(error, "retryable") || isMarked(error, "overloaded")) throw error;
    return await ask(objects.getByName(id));
  }
}
