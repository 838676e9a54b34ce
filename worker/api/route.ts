import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import * as z from "zod";
import { readId } from "../../core/protocol/id.ts";
import { ROUTES, type RouteName } from "../../core/protocol/routes.ts";
import { accepted, refuse, reject } from "../../core/refusal.ts";
import type { RoomObject } from "../room/object.ts";
import { isMarked, noRoom, noTable } from "../table/failure.ts";
import type { Reply, TableObject } from "../table/object.ts";
import { API_HEADERS } from "./headers.ts";
import { type AddressLimit, holdToLimit, parse, readJson, tokenIn } from "./input.ts";
import { RefusalReply } from "./schemas.ts";

export type App = OpenAPIHono<{ Bindings: Env }>;
export type Call = Context<{ Bindings: Env }>;

interface Route<Body, Query> {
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
 * Serves a route and documents it from one description. `name` is its key in `ROUTES`, and what a generated client
 * calls it. `app.openapi` is not used, since it refuses a body without a JSON content type and has no cap on its size.
 */
export function serve<Body, Query>(app: App, name: RouteName, route: Route<Body, Query>): void {
  app.openAPIRegistry.registerPath(describe(name, route));
  const [method, path] = ROUTES[name];
  app.on(method, path.replace(/\{(\w+)\}/g, ":$1"), async (call) => {
    const body = route.body && parse(route.body, await readJson(call.req.raw), "The body");
    const query = route.query && parse(route.query, call.req.query(), "The query");
    if (route.limit) await holdToLimit(call.env, route.limit, call.req.raw);
    return route.handle(call, { body: body as Body, query: query as Query });
  });
}

function describe(name: RouteName, { summary, token, query, body, replies }: Route<unknown, unknown>): RouteConfig {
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

/** These headers are made once, since a response copies them faster than it checks a plain object's. */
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

/** Tries twice a call that is safe to repeat. A stub that has failed stays broken, so the second try takes a new one. */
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
