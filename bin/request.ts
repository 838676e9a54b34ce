import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal, type Refusal } from "../core/protocol/refusal.ts";
import { causeOf, Failure } from "./failure.ts";

const PATIENCE_MS = 10_000;
const PAUSES_MS = [250, 1000];

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Failure {
  constructor(url: string, error: unknown) {
    super(`Cannot reach ${new URL(url).origin}: ${causeOf(error)}.`);
  }
}

export interface Request {
  readonly method?: "GET" | "POST" | "PATCH" | "DELETE";
  readonly body?: object;
  readonly token?: string;
}

/** Sends it again after a lost reply, which is safe: a move carries `throws`, and a seat is asked for by token. */
export async function request<Reply>(url: string, asked: Request = {}): Promise<Reply | Refusal> {
  for (const pause of PAUSES_MS) {
    try {
      const reply = await requestOnce<Reply>(url, asked);
      if (!isRefusal(reply) || reply.code !== "too-fast") return reply;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
    await sleep(pause);
  }
  return requestOnce(url, asked);
}

export async function requestOnce<Reply>(url: string, asked: Request, ms = PATIENCE_MS): Promise<Reply | Refusal> {
  const reply = await download(url, {
    method: asked.method ?? "GET",
    headers: { "content-type": "application/json", ...(asked.token && { authorization: `Bearer ${asked.token}` }) },
    body: asked.body ? JSON.stringify(asked.body) : null,
    signal: AbortSignal.timeout(ms),
  });
  return isRefusal(reply) ? reply : (jsonIn(reply) ?? notDicehall(url));
}

export async function download(url: string, init?: RequestInit): Promise<Buffer | Refusal> {
  const [response, bytes] = await fetch(url, init)
    .then(async (answer) => [answer, Buffer.from(await answer.arrayBuffer())] as const)
    .catch((error: unknown) => Promise.reject(new Unreachable(url, error)));
  if (response.ok) return bytes;
  const error = jsonIn<{ error?: unknown }>(bytes)?.error;
  if (isRefusal(error)) return error;
  // A proxy in front of a server that is restarting answers for it.
  if (response.status >= 500) throw new Unreachable(url, `it answered ${response.status}`);
  return notDicehall(url);
}

export function accepted<Reply>(reply: Reply | Refusal): Reply {
  if (isRefusal(reply)) throw new Failure(reply.message);
  return reply;
}

export function notDicehall(url: string): never {
  throw new Failure(`${new URL(url).origin} does not answer like a Dicehall server. Check the link.`);
}

export function jsonIn<Value>(text: Buffer | string): Value | null {
  try {
    return JSON.parse(text.toString());
  } catch {
    return null;
  }
}
