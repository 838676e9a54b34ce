import type { ActionReply, LogReply, SeatReply, SeatsReply, TableReply } from "../protocol/messages.ts";
import { ROUTES, type RouteName } from "../protocol/routes.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { openSocket } from "./socket.ts";
import type { SentMove, Transport } from "./transport.ts";

const PATIENCE_MS = 5000;

export interface Request {
  /** The values of the path's `{parameters}`. */
  readonly params?: Readonly<Record<string, string>>;
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly body?: object;
  readonly token?: string | undefined;
}

export function urlOf(origin: string, route: RouteName, { params = {}, query = {} }: Request): string {
  const path = ROUTES[route][1].replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ""));
  const url = new URL(path, origin);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, `${value}`);
  return url.href;
}

/** One try at one route. An `unreachable` refusal keeps the platform's error as its `cause`. */
export async function request<Reply>(origin: string, route: RouteName, asked: Request): Promise<Reply | Refusal> {
  const { body, token } = asked;
  try {
    const response = await fetch(urlOf(origin, route, asked), {
      method: ROUTES[route][0],
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return replyIn<Reply>(response.status, await response.text()) ?? refuse("notDicehall", { origin });
  } catch (cause) {
    return Object.assign(refuse("unreachable", { origin }), { cause });
  }
}

/** A table's record as it arrives. It may be long, so no time is set for it. */
export async function download(origin: string, id: string): Promise<ReadableStream<Uint8Array> | Refusal> {
  try {
    const response = await fetch(urlOf(origin, "readRecord", { params: { id } }));
    if (response.ok && response.body) return response.body;
    return replyIn<never>(response.status, await response.text()) ?? refuse("notDicehall", { origin });
  } catch (cause) {
    return Object.assign(refuse("unreachable", { origin }), { cause });
  }
}

function replyIn<Reply>(status: number, text: string): Reply | Refusal | undefined {
  let reply: (Reply & { error?: unknown }) | undefined;
  try {
    reply = JSON.parse(text) ?? undefined;
  } catch {
    // The status says the rest.
  }
  if (status < 300) return reply;
  if (isRefusal(reply?.error)) return reply.error;
  // A proxy in front of a server that is restarting answers for it.
  return status >= 500 ? refuse("unreachable") : undefined;
}

function requestFor(id: string, { serial, ...move }: SentMove): Request {
  if (move.type === "remove") {
    return { params: { id, playerId: move.player }, query: { ban: move.ban || undefined, serial } };
  }
  const { type, ...body } = move;
  return { params: { id }, query: { serial }, body };
}

/** Actions go by HTTP, and entries come back over a socket. */
export function httpTransport(origin: string, id: string): Transport {
  const params = { id };
  return {
    async read(at) {
      const reply = await request<TableReply>(origin, "readTable", { params, query: { at } });
      return isRefusal(reply) || reply.table ? reply : refuse("notDicehall", { origin });
    },
    log: (after) => request<LogReply>(origin, "readLog", { params, query: { after } }),
    recognise: (tokens) => request<SeatsReply>(origin, "recognise", { params, body: { tokens } }),
    claim: (name, token) => request<TableReply>(origin, "claim", { params, body: { name, token } }),
    sit: (name, token, sponsor) => request<SeatReply>(origin, "sit", { params, body: { name, token }, token: sponsor }),
    move: (token, move) => request<ActionReply>(origin, move.type, { ...requestFor(id, move), token }),
    follow: (follower) => openSocket((after) => urlOf(origin, "follow", { params, query: { after } }), follower),
  };
}
